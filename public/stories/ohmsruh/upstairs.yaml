rooms:
  gallery:
    name: the gallery, landing / die Galerie
    music: upstairs.ogg
    en: >-
      You glide past a [portrait]. The [nursery] is to the west, a [leather door] to the south, the [stairs] lead down.
      To the north is a [white door] with a row of [bird whistles] in place of a lock. In the ceiling is a [hatch].
    de: >-
      Du gleitest an einem [Porträt] vorbei. Im Westen liegt das [Kinderzimmer], im Süden eine [Ledertür], die [Treppe]
      führt hinunter. Die [weiße Tür] im Norden hat statt eines Schlosses eine Reihe [Vogelpfeifen]. In der Decke ist
      eine [Luke].
    more:
      en: From the [banister] you can see the top of Stoll’s head, which is also correct.
      de: Vom [Geländer] aus siehst du Stolls Scheitel. Auch der ist korrekt.
    exits:
      down: hall
      west: nursery
      south:
        to: study
        if: study_open
        en: The [leather door] is locked. In a house like this, the butler has the keys.
        de: Die [Ledertür] ist abgeschlossen. In einem solchen Haus hat der Diener die Schlüssel.
      north:
        to: boudoir
        if: sung
        en: The [white door] has no keyhole, only the [bird whistles].
        de: Die [weiße Tür] hat kein Schlüsselloch, nur die [Vogelpfeifen].
      up:
        to: attic
        if: hatch_open
        en: The [hatch] is shut, and a good yard above your fingertips.
        de: Die [Luke] ist zu und einen guten Meter über deinen Fingerspitzen.
    scenery:
      portrait:
        name: the portrait, painting, picture / das Porträt, Portrait, Bild, Gemälde
        en: >-
          “Balthasar Funk, born 1859, with his wife.” He is showing the painter a light bulb. She is looking at him as
          one looks at a child on a high wall.
        de: >-
          „Balthasar Funk, geboren 1859, mit Gattin.“ Er zeigt dem Maler eine Glühbirne. Sie sieht ihn an, wie man ein
          Kind auf einer hohen Mauer ansieht.
      stairs:
        name: the stairs, banister, staircase / die Treppe, Geländer
        leads: down
        en: The banister has been polished by sixty years of being slid down.
        de: Das Geländer ist blank von sechzig Jahren Hinunterrutschen.
      leather:
        name: >-
          the leather door, south, study, keyhole, lock / die lederne Tür, Ledertür, südliche, Schlüsselloch, Schloss
        leads: south
        en: Padded, so that the explosions do not disturb anyone. “Study”, says the plate.
        de: Gepolstert, damit die Explosionen niemanden stören. „Arbeitszimmer“, steht daran.
        on:
          - with: study_key
            do: unlock, open
            then: lose study_key, set study_open
            en: The key turns and stays in the lock. The way [south] is open.
            de: Der Schlüssel dreht sich und bleibt stecken. Der Weg nach [Süden] ist frei.
      white:
        name: the white door, north / die weiße Tür, nördliche
        leads: north
        en: It leads to the lady’s boudoir and obeys only the [bird whistles].
        de: Sie führt ins Boudoir der Hausherrin und hört nur auf die [Vogelpfeifen].
      whistles:
        name: >-
          the bird whistles (pl), birds, row, bellows, engraving, inscription / die Vogelpfeifen (pl), Vögel, Reihe,
          Blasebalg, Gravur, Inschrift
        en: >-
          Five tin birds on a bellows: a crow, a cuckoo, a lark, a nightingale and an owl. Engraved beneath: “For Adele.
          Our song, but from the end, because I would so like to begin again.”
        de: >-
          Fünf Blechvögel auf einem Blasebalg: Eule, Krähe, Kuckuck, Lerche und Nachtigall. Darunter ist eingraviert:
          „Für Adele. Unser Lied, aber vom Ende her, weil ich so gern noch einmal anfinge.“
        on:
          - with: song
            en: >-
              You hold the sheet beside the birds. Each line of it means one of them. You will have to play them
              yourself.
            de: Du hältst das Blatt neben die Vögel. Jede Zeile meint einen von ihnen. Spielen musst du sie selbst.
        code:
          kind: melody
          keys: [Crow / Krähe, Cuckoo / Kuckuck, Lark / Lerche, Nightingale / Nachtigall, Owl / Eule]
          answer: nightingale owl cuckoo lark
          flag: sung
          wrong:
            en: The birds look at you. The door does not know that tune.
            de: Die Vögel sehen dich an. Diese Melodie kennt die Tür nicht.
          en: Night, dusk, noon, morning. At the lark the [white door] clicks open.
          de: Nacht, Abend, Mittag, Morgen. Bei der Lerche springt die [weiße Tür] auf.
      hatch:
        name: the hatch, trapdoor, ring, ladder / die Luke, Dachluke, Ring, Leiter, Klappe, Falltür
        leads: up
        text:
          - if: not hatch_open
            en: The way to the attic. It has a ring, for pulling it down with a hook.
            de: Der Weg zum Dachboden. Sie hat einen Ring, an dem man sie mit einem Haken herunterzieht.
          - if: hatch_open
            en: A ladder hangs out of it.
            de: Eine Leiter hängt heraus.
        on:
          - with: pole
            do: open, pull, put
            then: lose pole, set hatch_open
            en: >-
              You hook the ring and pull. A ladder unfolds, missing you by the width of a regulation. The pole stays
              hanging from the ring.
            de: >-
              Du hakst den Ring ein und ziehst. Eine Leiter klappt heraus und verfehlt dich um den vorgeschriebenen
              Mindestabstand. Die Stange bleibt am Ring hängen.
          - with: net
            if: not hatch_open
            en: Long enough, but too floppy. It takes a hook.
            de: Lang genug, aber zu labberig. Du brauchst einen Haken.

  nursery:
    name: the nursery / das Kinderzimmer
    music: upstairs.ogg
    en: >-
      The [toy shop] has expanded and now takes up most of the room. A [rocking horse] wears a price tag. Over the bed
      hangs a [sampler]. The [gallery] is to the east.
    de: >-
      Der [Kaufladen] hat expandiert und nimmt inzwischen fast das ganze Zimmer ein. Ein [Schaukelpferd] trägt ein
      Preisschild. Über dem Bett hängt ein [Stickbild]. Im Osten liegt die [Galerie].
    more:
      en: A [kite] has been stripped for parts. There are pencil marks on the [door frame].
      de: Ein [Drachen] ist ausgeschlachtet worden. Am [Türrahmen] sind Bleistiftstriche.
    exits: {east: gallery}
    scenery:
      shop:
        name: the toy shop, store, stock, counter, goods / der Kaufladen, Waren, Theke, Lager
        en: >-
          All the household’s soap, all its left gloves and all its teaspoons. If it is ever morning, she will have them
          over a barrel.
        de: >-
          Sämtliche Seife des Hauses, sämtliche linken Handschuhe, sämtliche Teelöffel. Sollte es je Morgen werden, hat
          sie alle in der Hand.
      can:
        name: the can, petrol, fuel, gasoline, gas / die Kanne, Benzin, Kanister, Benzinkanne, Sprit
        if: not found petrol
        en: Top shelf. “Petrol, 5 gold pieces. No credit.”
        de: Oberstes Fach. „Benzin, 5 Goldstücke. Kein Kredit.“
        on:
          - do: take
            en: >-
              “That is called theft,” says [Lotte]. “Buying is the one with money.”
            de: „Das heißt Diebstahl“, sagt [Lotte]. „Kaufen ist das mit Geld.“
      horse:
        name: the rocking horse, price, tag / das Schaukelpferd, Preisschild
        en: >-
          “One owner, high mileage.”
        de: „Aus erster Hand, viel gelaufen.“
        on:
          - do: move, enter, sit, use, push
            label: Rock / Schaukeln
            en: >-
              “Ten pfennigs,” says Lotte, without looking up. You take your hand away. “Five for touching.”
            de: „Zehn Pfennig“, sagt Lotte, ohne aufzusehen. Du nimmst die Hand weg. „Anfassen fünf.“
      sampler:
        name: the sampler, embroidery / das Stickbild, Stickerei
        en: >-
          Cross stitch: “Charlotte, born 2 May 1918. Contentment is wealth.” The second sentence has been partly
          unpicked.
        de: >-
          Kreuzstich: „Charlotte, geboren am 2. Mai 1918. Zufriedenheit ist der größte Reichtum.“ Der zweite Satz ist
          teilweise aufgetrennt.
      kite:
        name: the kite / der Drachen
        en: There has been no wind since 1927. It is the only thing in the room without a price on it.
        de: Seit 1927 ist kein Wind. Er ist das Einzige im Zimmer, woran kein Preis steht.
      frame:
        name: the door frame, pencil, marks, line / der Türrahmen, Striche, Strich, Bleistiftstriche
        en: >-
          One pencil line for each birthday, nine in all. The top one has been gone over so often that it has become a
          groove. She still measures.
        de: >-
          Für jeden Geburtstag ein Bleistiftstrich, neun insgesamt. Der oberste ist so oft nachgezogen worden, dass er
          eine Kerbe ist. Sie misst noch immer nach.

  study:
    name: the study, office / das Arbeitszimmer, Büro
    music: upstairs.ogg
    en: >-
      Scorch marks, coils, a [desk] under a drift of paper. A [safe] stands in the corner, and a [blackboard] covers one
      wall. The [gallery] is to the north.
    de: >-
      Brandflecken, Spulen, ein [Schreibtisch] unter einer Papierwehe. In der Ecke steht ein [Tresor], gegenüber hängt
      eine riesige [Wandtafel]. Im Norden liegt die [Galerie].
    more:
      en: Behind the [coils] someone has hidden a row of [medicine bottles].
      de: Hinter den [Spulen] hat jemand eine Reihe [Arzneiflaschen] versteckt.
    exits: {north: gallery}
    scenery:
      desk:
        name: >-
          the desk, paper, papers, note, drawer, blotter / der Schreibtisch, Papier, Papierwehe, Zettel, Schublade,
          Notiz
        en: >-
          On top lies a note: “Safe: the year my life began. (Adele knows it too. Adele knows everything.)”
        de: >-
          Obenauf liegt ein Zettel: „Tresor: das Jahr, in dem mein Leben begann. (Adele weiß es auch. Adele weiß
          alles.)“
        on:
          - do: open
            en: The drawer is full of broken light bulbs, each with a date and a few kind words.
            de: Die Schublade ist voll durchgebrannter Glühbirnen, jede mit Datum und ein paar freundlichen Worten.
      safe:
        name: the safe, lock, dial, combination / der Tresor, Safe, Schloss, Zahlenschloss, Geldschrank, Kombination
        text:
          - if: not safe_open
            en: A number lock with four digits. There is face powder on the dial.
            de: Ein Zahlenschloss mit vier Stellen. Auf der Scheibe liegt Gesichtspuder.
          - if: safe_open
            en: Only the letters are left, and they are none of your business.
            de: Es liegen nur noch die Briefe darin, und die gehen dich nichts an.
        code:
          kind: number
          answer: 1 8 9 9
          flag: safe_open
          then: give wheel
          wrong:
            en: The safe stays shut. That year meant nothing much to him.
            de: Der Tresor bleibt zu. Dieses Jahr hat ihm nicht viel bedeutet.
          en: >-
            The door swings open. No money, no patents: two written refusals, tied with a ribbon. On top of them someone
            has crammed a red handwheel.
          de: >-
            Die Tür schwingt auf. Kein Geld, keine Patente: zwei schriftliche Absagen mit einer Schleife darum.
            Obendrauf hat jemand ein rotes Handrad gezwängt.
      board:
        name: the blackboard, board, formula, chalk / die Wandtafel, Formel, Kreide
        en: >-
          Four yards of algebra, and at the end: “Hence if the master clock stops, so does the time on the premises.
          Must remember to mention this to Adele.” It has been ticked off.
        de: >-
          Vier Meter Formeln, und am Ende: „Steht also die Mutteruhr, so steht auf dem Grundstück die Zeit. Gelegentlich
          Adele erzählen.“ Der Punkt ist abgehakt.
      coils:
        name: the coils / die Spulen (pl)
        en: Every scorch mark is numbered.
        de: Jeder Brandfleck ist nummeriert.
      bottles:
        name: the medicine bottles (pl), digitalis / die Arzneiflaschen (pl), Medizin, Arznei, Digitalis
        en: Digitalis, from Dr Sauer. From left to right the doses go up.
        de: Digitalis, verordnet von Dr. Sauer. Von links nach rechts steigt die Dosis.

  boudoir:
    name: the boudoir, bedroom / das Boudoir, Schlafzimmer
    music: upstairs.ogg
    en: >-
      It smells of violets. There is a [dressing table] with a [mirror], a [chest of drawers], and a [bed] that has not
      been slept in. The [gallery] is to the south.
    de: >-
      Es duftet nach Veilchen. Hier stehen ein [Frisiertisch] mit [Spiegel], eine [Kommode] und ein unberührtes [Bett].
      Im Süden liegt die [Galerie].
    more:
      en: By the door stands a pair of [galoshes].
      de: Neben der Tür steht ein Paar [Galoschen].
    exits: {south: gallery}
    scenery:
      table:
        name: the dressing table / der Frisiertisch
        en: >-
          Powder, violet water, a handkerchief screwed into a ball. Someone repaired her face here, thoroughly, and went
          back down to her guests.
        de: >-
          Puder, Veilchenwasser, ein zerknülltes Taschentuch. Hier hat jemand sein Gesicht instand gesetzt, gründlich,
          und ist wieder zu den Gästen hinuntergegangen.
      mirror:
        name: the mirror / der Spiegel
        en: A person in overalls and felt slippers, holding a candle. You would not let them in.
        de: Eine Gestalt in Latzhose und Filzpantoffeln, mit einer Kerze in der Hand. Du würdest sie nicht hereinlassen.
      chest:
        name: the chest of drawers, drawer, dresser, silk / die Kommode, Schublade, Schubladen, Zipfel, Seide
        text:
          - en: Cherry wood.
            de: Kirschholz.
          - if: not found stocking
            en: A bit of silk is caught in the top drawer.
            de: In der obersten Schublade klemmt ein Zipfel Seide.
        on:
          - do: open, search, pull, take, wind
            if: not found stocking
            then: give stocking
            en: >-
              With your eyes on the ceiling you feel about, strictly in the line of duty, and find a single silk
              stocking.
            de: >-
              Den Blick zur Decke gerichtet, tastest du rein dienstlich darin herum und findest einen einzelnen
              Seidenstrumpf.
          - do: open, search, pull
            en: The rest is not electrical.
            de: Der Rest fällt nicht in dein Fach.
      bed:
        name: the bed, pillow / das Bett, Kissen
        en: Turned down for the night. It is not yet time.
        de: Für die Nacht aufgeschlagen. Es ist noch nicht so weit.
        on:
          - do: search, move
            en: >-
              Under the pillow is her present for him, to be given at midnight: a pocket watch, the kind you wind by
              hand. “For emergencies”, says the lid. You put it back.
            de: >-
              Unter dem Kissen liegt ihr Geschenk für ihn, zu überreichen um Mitternacht: eine Taschenuhr, zum
              Aufziehen. „Für alle Fälle“, steht im Deckel. Du legst sie zurück.
      galoshes:
        name: the galoshes (pl), pair, shoes / die Galoschen (pl), Paar, Schuhe
        en: A lady’s, caked with mud from the pond. An odd thing to need at one’s silver wedding.
        de: Damengröße, voller Teichschlamm. Seltsam, wozu man die auf der eigenen Silberhochzeit braucht.

  attic:
    name: the attic, loft / der Dachboden, Speicher
    music: upstairs.ogg
    dark: always
    en: >-
      Under the [rafters] lie the [inventions] that did not work out. A [tailor’s dummy] keeps watch over a [trunk]. The
      [ladder] leads down.
    de: >-
      Unter den [Balken] ruhen die [Erfindungen], aus denen nichts geworden ist. Eine [Schneiderpuppe] bewacht eine
      [Truhe]. Die [Leiter] führt hinunter.
    more:
      en: Through a [skylight] you can see the town.
      de: Durch ein [Dachfenster] sieht man die Stadt.
    exits: {down: gallery}
    scenery:
      rafters:
        name: the rafters, beams, roof / die Balken (pl), Dach
        en: Cloth-covered cable, nailed straight to dry wood. *You did not see that.*
        de: Stoffkabel, direkt auf trockenes Holz genagelt. *Das hast du nicht gesehen.*
      inventions:
        name: the inventions (pl), junk / die Erfindungen (pl), Gerümpel
        en: >-
          The self-raising hat. The electric hammock. Right at the back, under a sheet, a self-rocking cradle that has
          never been used. They took in their niece instead.
        de: >-
          Der selbstlüftende Hut. Die elektrische Hängematte. Ganz hinten, unter einem Laken, eine selbstschaukelnde
          Wiege, nie benutzt. Später haben sie die Nichte zu sich genommen.
      dummy:
        name: the tailor's dummy, mannequin / die Schneiderpuppe
        en: >-
          It has Adele’s figure and a paper badge: “Night watchman, Lotte Ltd.”
        de: >-
          Sie hat Adeles Figur und ein Pappschild: „Nachtwächter, Firma Lotte.“
      trunk:
        name: the trunk, chest, lid / die Truhe, Koffer, Kiste, Deckel
        text:
          - en: Labelled “Winter things”.
            de: >-
              Aufschrift: „Wintersachen“.
          - if: not found roll
            en: The lid does not quite shut.
            de: Der Deckel schließt nicht ganz.
        on:
          - do: open, search
            if: not found roll
            then: give roll
            en: >-
              Under the furs, as deep as an arm can push it, lies a roll of punched paper. There is not a moth in sight.
            de: >-
              Unter den Pelzen, so tief ein Arm nur reicht, steckt eine Rolle aus gelochtem Papier. Von Motten keine
              Spur.
          - do: open, search
            en: Furs. Several of them look back.
            de: Pelze. Einige gucken zurück.
      ladder:
        name: the ladder, hatch / die Leiter, Luke
        leads: down
        en: No fun in slippers.
        de: In Pantoffeln kein Vergnügen.
      skylight:
        name: the skylight, window / das Dachfenster
        en: Down there the traffic lights are changing, and somebody’s television. It looks terribly hurried.
        de: Da unten springen Ampeln um, und irgendwo flimmert ein Fernseher. Es sieht furchtbar eilig aus.
