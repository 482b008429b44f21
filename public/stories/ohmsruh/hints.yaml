# The first hint whose condition holds is given, so each may count on all before it being done.
hints:
  - if: not admitted
    step: use order on drive.door
    nudge:
      en: The bell needs current. Knock, and listen to what is wanted.
      de: Die Klingel braucht Strom. Klopf an und hör zu, was man von dir will.
    answer:
      en: Put the fault report through the front door.
      de: Steck die Störungsmeldung durch die Haustür.
  - if: not cat_fed
    step: use herring on library.cat
    nudge:
      en: You need a candle and matches. The cat in the library is lying on one half of that, and he is hungry.
      de: >-
        Du brauchst Kerze und Streichhölzer. Auf der einen Hälfte davon liegt der Kater in der Bibliothek, und er hat
        Hunger.
    answer:
      en: Give the cat the herring from the dining room.
      de: Gib dem Kater den Hering aus dem Speisezimmer.
  - if: not found flame
    step: use matches on candle
    nudge:
      en: There is exactly one real candle in the house, in the dining room.
      de: Es gibt im Haus genau eine echte Kerze, im Speisezimmer.
    answer:
      en: Use the matches on the candle.
      de: Benutze die Streichhölzer mit der Kerze.
  - if: not generator_seen
    step: go coach
    nudge:
      en: With a light you can get through the passage north of the hall.
      de: Mit Licht kommst du durch den Gang nördlich der Halle.
    answer:
      en: The generator is in the coach house, east of the yard.
      de: Das Aggregat steht in der Remise, östlich vom Hof.
  - if: not found crank
    step: use oil on yard.stuck
    nudge:
      en: The crank on the well is rusted on. Kitchens keep lubricants too.
      de: Die Kurbel am Brunnen ist festgerostet. Schmiermittel gibt es auch in der Küche.
    answer:
      en: Use the salad oil from the pantry on the rusty crank.
      de: Benutze das Salatöl aus der Speisekammer mit der rostigen Kurbel.
  - if: not cranked
    step: use crank on coach.generator
    nudge:
      en: That crank has the same square socket as something else.
      de: Diesen Vierkant hast du schon einmal gesehen.
    answer:
      en: Use the crank on the generator.
      de: Benutze die Kurbel mit dem Aggregat.
  - if: not found slippers
    step: open kitchen.range
    nudge:
      en: The rest is upstairs, and Stoll insists on slippers. The cook left a note.
      de: Der Rest ist oben, und Stoll besteht auf Pantoffeln. Die Köchin hat einen Zettel hinterlassen.
    answer:
      en: Open the range in the kitchen.
      de: Öffne den Herd in der Küche.
  - if: not shod
    step: wear slippers
    nudge:
      en: Carrying slippers does not protect a carpet.
      de: Pantoffeln in der Hand schonen keinen Läufer.
    answer:
      en: Wear the slippers.
      de: Zieh die Pantoffeln an.
  - if: not sofa_searched
    step: search salon.sofa
    nudge:
      en: Lotte, upstairs, sells the petrol for gold. Guests lose money sitting down.
      de: Das Benzin verkauft Lotte im ersten Stock, gegen Gold. Gäste verlieren Geld im Sitzen.
    answer:
      en: Search the sofa in the music room.
      de: Durchsuche das Sofa im Musiksalon.
  - if: not pond_fished
    step: use net on pond.coins
    nudge:
      en: There is gold in the pond, and a gardener would have the tool for it.
      de: Im Teich liegt Gold, und ein Gärtner hätte das Gerät dafür.
    answer:
      en: Use the landing net from the greenhouse on the coins.
      de: Benutze den Kescher aus dem Gewächshaus mit den Münzen.
  - if: not found petrol
    step: ask lotte about petrol
    nudge:
      en: You can afford the nursery’s prices now.
      de: Jetzt kannst du dir die Preise im Kinderzimmer leisten.
    answer:
      en: Buy the petrol from Lotte.
      de: Kauf Lotte das Benzin ab.
  - if: not sung
    step: solve gallery.whistles
    nudge:
      en: >-
        A stocking would make a belt, but Adele’s door wants a tune. Each line of the song sheet in the music room is a
        bird. Mind the engraving.
      de: >-
        Ein Strumpf gäbe einen Riemen ab, aber Adeles Tür will eine Melodie. Jede Zeile des Liedblatts im Musiksalon
        meint einen Vogel. Beachte die Gravur.
    answer:
      en: >-
        Play the song backwards on the bird whistles: nightingale, owl, cuckoo, lark.
      de: >-
        Spiel das Lied auf den Vogelpfeifen rückwärts: Nachtigall, Eule, Kuckuck, Lerche.
  - if: not found stocking
    step: open boudoir.chest
    nudge:
      en: The chauffeur’s slate says what will do for a belt.
      de: Auf der Tafel des Chauffeurs steht, was als Riemen taugt.
    answer:
      en: Open the chest of drawers in the boudoir.
      de: Öffne die Kommode im Boudoir.
  - if: not belted
    step: use stocking on coach.generator
    nudge:
      en: It worked on the Baden road.
      de: Auf der Fahrt nach Baden hat es auch geklappt.
    answer:
      en: Use the stocking on the generator.
      de: Benutze den Strumpf mit dem Aggregat.
  - if: not fuelled
    step: use petrol on coach.generator
    nudge:
      en: The tank is still dry.
      de: Der Tank ist noch trocken.
    answer:
      en: Use the petrol on the generator.
      de: Benutze das Benzin mit dem Aggregat.
  - if: not running
    step: start coach.generator
    nudge:
      en: The generator has all it needs, except you.
      de: Das Aggregat hat alles, was es braucht, bis auf dich.
    answer:
      en: Start the generator.
      de: Starte das Aggregat.
  - if: not started colleague
    step: talk kruse
    nudge:
      en: The cellar is open now, and somebody down there knows the job.
      de: Der Keller ist jetzt offen, und da unten kennt sich jemand aus.
    answer:
      en: Talk to the ghost in the switch room.
      de: Sprich mit dem Geist im Schaltraum.
  - if: not found carnation
    step: use shears on greenhouse.bed
    nudge:
      en: The valve’s handwheel is in the locked study. Ask Stoll about the keys.
      de: Das Handrad des Ventils liegt im verschlossenen Arbeitszimmer. Frag Stoll nach den Schlüsseln.
    answer:
      en: Cut a carnation in the greenhouse with the shears from the kitchen.
      de: Schneide mit der Schere aus der Küche im Gewächshaus eine Nelke.
  - if: not found study_key
    step: use carnation on stoll
    nudge:
      en: Somebody’s buttonhole is a disgrace.
      de: Ein gewisses Knopfloch bietet einen traurigen Anblick.
    answer:
      en: Give Stoll the carnation.
      de: Gib Stoll die Nelke.
  - if: not study_open
    step: use study_key on gallery.leather
    nudge:
      en: One door on the gallery has a keyhole.
      de: Eine Tür auf der Galerie hat ein Schlüsselloch.
    answer:
      en: Unlock the leather door with the brass key.
      de: Schließ die Ledertür mit dem Messingschlüssel auf.
  - if: not safe_open
    step: solve study.safe
    nudge:
      en: >-
        The desk says which year opens the safe, the book in the library says what he means by that, and the bench by
        the pond says when it was.
      de: >-
        Der Schreibtisch verrät, welches Jahr den Tresor öffnet, das Buch in der Bibliothek, was er damit meint, und die
        Bank am Teich, wann das war.
    answer:
      en: She first said no in 1899. Dial that on the safe.
      de: Den ersten Korb bekam er 1899. Stell das am Tresor ein.
  - if: not sluice_shut
    step: close pond.sluice
    nudge:
      en: The water in the vault keeps coming from somewhere. See the diagram in the pump room.
      de: Das Wasser im Gewölbe läuft von irgendwo nach. Sieh dir das Schaubild im Pumpenraum an.
    answer:
      en: Close the sluice at the pond.
      de: Schließ den Schieber am Teich.
  - if: not wheeled
    step: use wheel on pump.valve
    nudge:
      en: Something in the pump room is missing a wheel.
      de: Im Pumpenraum fehlt irgendwo ein Rad.
    answer:
      en: Use the handwheel on the valve.
      de: Benutze das Handrad mit dem Ventil.
  - if: not drained
    step: turn pump.valve
    nudge:
      en: Step two of the diagram.
      de: Punkt zwei auf dem Schaubild.
    answer:
      en: Turn the valve.
      de: Dreh das Ventil auf.
  - if: not found line
    step: use string on magnet
    nudge:
      en: The fuse in the vault has iron caps and lies deep. The study and the nursery each hold half of a fishing line.
      de: >-
        Die Sicherung im Gewölbe hat Eisenkappen und liegt tief. Im Arbeitszimmer und im Kinderzimmer liegt je eine
        halbe Angel.
    answer:
      en: Use the string on the magnet.
      de: Benutze die Drachenschnur mit dem Magneten.
  - if: not found fuse
    step: use line on vault.sunk
    nudge:
      en: Go fishing in the vault.
      de: Geh im Gewölbe angeln.
    answer:
      en: Use the magnet line on the main fuse.
      de: Benutze die Magnetangel mit der Hauptsicherung.
  - if: not found pliers
    step: use flame on pantry.ice
    nudge:
      en: Kruse’s pliers went to the lobster, and the lobster went to the pantry. You carry something warm.
      de: Kruses Zange ist beim Hummer, und der Hummer ist in der Speisekammer. Du trägst etwas Warmes bei dir.
    answer:
      en: Use the lit candle on the block of ice.
      de: Benutze die brennende Kerze mit dem Eisblock.
  - if: not found tin
    step: push kitchen.lift
    nudge:
      en: Kruse’s soup is stuck between floors, and the generator feeds more than the cellar.
      de: Kruses Suppe hängt zwischen den Stockwerken, und das Aggregat versorgt nicht nur den Keller.
    answer:
      en: Press the button of the dumbwaiter in the kitchen.
      de: Drück in der Küche den Knopf des Speiseaufzugs.
  - if: not hatch_open
    step: use pole on gallery.hatch
    nudge:
      en: Kruse’s cap is in the attic. Libraries have tools for reaching high things.
      de: Kruses Mütze ist auf dem Dachboden. In Bibliotheken weiß man, wie man an hohe Dinge kommt.
    answer:
      en: Use the hooked pole from the library on the hatch in the gallery.
      de: Benutze die Hakenstange aus der Bibliothek mit der Luke auf der Galerie.
  - if: not cap_back
    step: use cap on kruse
    nudge:
      en: Take a look round the attic, and think of a bare head.
      de: Sieh dich auf dem Dachboden um und denk an jemanden, dem es am Kopf zieht.
    answer:
      en: Give Kruse the cap from the attic.
      de: Gib Kruse die Mütze vom Dachboden.
  - if: not pliers_back
    step: use pliers on kruse
    nudge:
      en: Those pliers have an owner.
      de: Die Zange gehört jemandem.
    answer:
      en: Give Kruse the pliers.
      de: Gib Kruse die Zange.
  - if: not tin_back
    step: use tin on kruse
    nudge:
      en: Somebody has not had his supper.
      de: Da hat jemand noch nicht zu Abend gegessen.
    answer:
      en: Give Kruse the lunch tin.
      de: Gib Kruse den Henkelmann.
  - if: not relieved
    step: sign switchroom.logbook
    nudge:
      en: No handover without paperwork.
      de: Keine Übergabe ohne Papierkram.
    answer:
      en: Sign the logbook.
      de: Unterschreib im Dienstbuch.
  - if: not fused
    step: use fuse on switchroom.holder
    nudge:
      en: Nobody stands between you and the switchboard now.
      de: Jetzt steht niemand mehr zwischen dir und der Schalttafel.
    answer:
      en: Use the fuse on the fuse holder.
      de: Benutze die Sicherung mit der Fassung.
  - if: not decoded
    step: solve letter
    nudge:
      en: >-
        The letter in the boudoir says where the key to the switch is. Lotte was born in 1918, and there have been no
        birthdays here since 1927.
      de: >-
        Wo der Schlüssel zum Schalter ist, steht in dem Brief aus dem Boudoir. Lotte ist 1918 geboren, und seit 1927 gab
        es hier keinen Geburtstag mehr.
    answer:
      en: Decode the letter with 9.
      de: Entschlüssle den Brief mit 9.
  - if: not found switch_key
    step: search wine.bottles
    nudge:
      en: >-
        Read the letter again: behind the wedding wine.
      de: >-
        Lies den Brief noch einmal: hinter dem Hochzeitswein.
    answer:
      en: Search the bottles in the wine cellar.
      de: Durchsuche die Flaschen im Weinkeller.
  - if: not unlocked
    step: use switch_key on switchroom.switch
    nudge:
      en: The main switch is still locked.
      de: Der Hauptschalter ist noch abgeschlossen.
    answer:
      en: Use the black key on the main switch.
      de: Benutze den schwarzen Schlüssel mit dem Hauptschalter.
  - if: not power
    step: pull switchroom.switch
    nudge:
      en: This is what you came for.
      de: Dafür bist du gekommen.
    answer:
      en: Pull the main switch.
      de: Leg den Hauptschalter um.
  - if: not found card
    step: use letter on balthasar
    nudge:
      en: >-
        You can end it in the clock tower now, by lever or by seal. But two people in the east wing have not spoken for
        a long time.
      de: >-
        Du kannst es jetzt im Uhrturm beenden, mit Hebel oder Plombe. Aber im Ostflügel haben zwei Leute lange nicht
        miteinander gesprochen.
    answer:
      en: Give Adele’s letter to Balthasar on the veranda.
      de: Gib Balthasar auf der Veranda Adeles Brief.
  - if: not consent
    step: use card on adele
    nudge:
      en: The post goes both ways.
      de: Die Post geht in beide Richtungen.
    answer:
      en: Give Adele the dance card.
      de: Gib Adele die Tanzkarte.
  - if: not found roll
    step: open attic.trunk
    nudge:
      en: The cabinet in the music room says where the waltz went.
      de: Am Schrank im Musiksalon steht, wo der Walzer geblieben ist.
    answer:
      en: Open the trunk in the attic.
      de: Öffne die Truhe auf dem Dachboden.
  - if: not music
    step: use roll on ballroom.orchestrion
    nudge:
      en: They cannot dance without music.
      de: Ohne Musik können sie nicht tanzen.
    answer:
      en: Use the music roll on the orchestrion.
      de: Benutze die Notenrolle mit dem Orchestrion.
  - step: pull tower.lever
    nudge:
      en: Everyone is ready. It is time.
      de: Alle sind so weit. Es wird Zeit.
    answer:
      en: Pull the lever in the clock tower.
      de: Zieh den Hebel im Uhrturm.
