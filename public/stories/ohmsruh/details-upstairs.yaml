details:
  gallery:
    parts:
      - name: the top of Stoll's head, parting / der Scheitel, Stolls
        en: You could rule a ledger by it.
        de: Man könnte ein Kassenbuch danach linieren.
  gallery.portrait:
    also: Funk / Funk
    mentions: painter, child / Maler, Kind, Mauer
    on:
      - do: behind, move
        en: No safe. He thought that too obvious.
        de: Kein Tresor. Das war ihm zu naheliegend.
      - do: take
        en: It is life size, and there are two of them.
        de: Es ist lebensgroß, und sie sind zu zweit.
    parts:
      - name: the light bulb / die Glühbirne
        en: The best likeness in the picture.
        de: Sie ist von allen am besten getroffen.
      - name: the wife / die Gattin
        en: One of her hands is out of sight. It is holding his coat-tail.
        de: Eine ihrer Hände sieht man nicht. Die hält ihn am Rockschoß.
  gallery.stairs:
    also: >-
      - / Hinunterrutschen
    on:
      - do: under
        en: The hall, and Stoll, looking up.
        de: Die Halle, und Stoll, der heraufsieht.
  gallery.leather:
    also: plate, padding / -
    mentions: explosions / Explosionen
    on:
      - do: under, behind
        if: not study_open
        en: The padding goes right down to the floor. It smells scorched.
        de: Das Polster reicht bis zum Boden. Es riecht angesengt.
  gallery.white:
    mentions: lady's / Hausherrin
    on:
      - do: under, behind
        if: not sung
        en: A breath of violets comes under it.
        de: Darunter zieht ein Hauch Veilchen hervor.
  gallery.whistles:
    also: tin / Blechvögel
    mentions: end / Ende, Lied
    on:
      - do: take
        en: They are riveted to their perch.
        de: Sie sind auf ihrer Stange festgenietet.
      - do: under, behind
        en: The bellows, and five thin pipes that go into the door.
        de: Der Blasebalg und fünf dünne Röhrchen, die in die Tür führen.
    parts:
      - name: the crow / die Krähe
        en: Black tin. It looks as if it had come with the set.
        de: Schwarzes Blech. Sie sieht aus, als wäre sie als Zugabe dabei gewesen.
      - name: the cuckoo / der Kuckuck
        en: Grey tin. It knows one word.
        de: Graues Blech. Er kann ein einziges Wort.
      - name: the lark / die Lerche
        en: Brown tin, with its beak pointing straight up.
        de: Braunes Blech, der Schnabel zeigt steil nach oben.
      - name: the nightingale / die Nachtigall
        en: The plainest of the five, with the most works inside.
        de: Die unscheinbarste der fünf, mit der meisten Mechanik im Bauch.
      - name: the owl / die Eule
        en: Mostly eyes.
        de: Überwiegend Augen.
  gallery.hatch:
    mentions: way, hook / Haken

  nursery:
    mentions: room, parts / Zimmer
    parts:
      - name: the bed, pillow / das Bett, Kissen, Kinderbett
        en: Made, and used as a warehouse. She is allowed to stay up.
        de: Gemacht und als Lager genutzt. Sie darf ja aufbleiben.
        on:
          - do: under, behind, search
            en: Eleven chamber pots. “Not for sale,” says [Lotte]. “I’m waiting for the price to rise.”
            de: Elf Nachttöpfe. „Unverkäuflich“, sagt [Lotte]. „Ich warte, bis der Preis anzieht.“
          - do: sit, enter, use, take
            en: “By the night or by the week?” asks [Lotte]. You remain standing.
            de: „Für eine Nacht oder wochenweise?“, fragt [Lotte]. Du bleibst stehen.
  nursery.shop:
    mentions: barrel, household's / Hand
    on:
      - do: take, search
        en: “Look with your eyes,” says [Lotte]. “That’s still free.”
        de: „Geguckt wird mit den Augen“, sagt [Lotte]. „Das ist noch umsonst.“
      - do: under, behind
        en: “Staff only,” says [Lotte].
        de: „Nur für Personal“, sagt [Lotte].
    parts:
      - name: the soap / die Seife
        en: Ninety cakes, stacked like bullion.
        de: Neunzig Stück, gestapelt wie Goldbarren.
        on:
          - do: take, buy
            en: “Reserved,” says [Lotte].
            de: „Reserviert“, sagt [Lotte].
      - name: the gloves (pl) / die Handschuhe (pl)
        en: All left. The right ones she has let people keep, to remind them.
        de: Lauter linke. Die rechten hat sie den Leuten gelassen, zur Erinnerung.
        on:
          - do: take, buy
            en: “Have you got the right one? Then you’re not the market.”
            de: „Hast du den rechten? Dann bist du nicht die Zielgruppe.“
      - name: the teaspoons (pl), spoons / die Teelöffel (pl), Löffel
        en: In dozens, with a view to breakfast.
        de: Im Dutzend gebündelt, im Hinblick aufs Frühstück.
        on:
          - do: take, buy
            en: “After sunrise,” says [Lotte]. “At the price then.”
            de: „Nach Sonnenaufgang“, sagt [Lotte]. „Zum Tagespreis.“
  nursery.can:
    also: shelf / Fach
    mentions: gold pieces, credit / Goldstücke, Kredit
  nursery.horse:
    mentions: owner, mileage / Hand
    on:
      - do: take
        en: “It doesn’t go anywhere,” says [Lotte]. “That’s the beauty of it.”
        de: „Das geht nirgendwohin“, sagt [Lotte]. „Das ist ja das Schöne.“
      - do: under, behind
        en: Two grooves in the floorboards. The mileage is genuine.
        de: Zwei Rillen in den Dielen. Die Laufleistung ist echt.
  nursery.sampler:
    also: cross stitch, sentence / Kreuzstich, Satz
    mentions: contentment, wealth, May / Zufriedenheit, Reichtum, Mai
    on:
      - do: behind
        en: On the back she has stitched the price.
        de: Auf die Rückseite hat sie den Preis gestickt.
      - do: under
        en: The bed.
        de: Das Bett.
      - do: take
        en: “That’s not finished,” says [Lotte].
        de: „Das ist noch nicht fertig“, sagt [Lotte].
  nursery.kite:
    mentions: wind, price, thing / Wind, Preis, Einzige
    on:
      - do: take
        en: Paper and two sticks. It would only get your hopes up.
        de: Papier und zwei Leisten. Er würde dir nur Hoffnungen machen.
  nursery.frame:
    also: groove, top / Kerbe, Bleistiftstrich
    mentions: birthday / Geburtstag
    on:
      - do: take
        en: It is holding up the doorway, and a good deal else.
        de: Daran hängt die Tür und noch einiges mehr.

  study.desk:
    also: drift / -
    mentions: life / Leben
    on:
      - do: under, behind
        en: A fire bucket, much used.
        de: Ein Löscheimer, viel benutzt.
      - do: search
        en: You dig down to 1911 and find nothing more useful than the note on top.
        de: Du gräbst dich bis 1911 durch und findest nichts Nützlicheres als den Zettel obenauf.
      - do: take, move
        en: It would set off an avalanche.
        de: Das gäbe eine Lawine.
    parts:
      - name: the note / der Zettel, Notiz
        en: >-
          “Safe: the year my life began. (Adele knows it too. Adele knows everything.)”
        de: >-
          „Tresor: das Jahr, in dem mein Leben begann. (Adele weiß es auch. Adele weiß alles.)“
        on:
          - do: take
            en: He would never get into his safe again.
            de: Dann käme er nie wieder an seinen Tresor.
      - name: the drawer / die Schublade
        en: It clinks.
        de: Darin klirrt es leise.
        on:
          - do: search
            en: Broken light bulbs, each with a date and a few kind words.
            de: Durchgebrannte Glühbirnen, jede mit Datum und ein paar freundlichen Worten.
      - name: the light bulbs (pl) / die Glühbirnen (pl), Birnen
        en: They lie in the drawer, on cotton wool. “3 March 1909. Did what it could.”
        de: Sie liegen in der Schublade, auf Watte. „3. März 1909. Tat, was sie konnte.“
        on:
          - do: take
            en: Let them rest.
            de: Lass sie ruhen.
  study.safe:
    also: digits, number / Stellen, Scheibe
    mentions: business / -
    on:
      - do: under, behind
        en: Nobody has written the number there. You were not the first to look.
        de: Da hat niemand die Zahl notiert. Vor dir haben schon andere nachgesehen.
      - do: take, move, push
        en: It was made with people like you in mind.
        de: Bei seiner Herstellung hat man an Leute wie dich gedacht.
    parts:
      - name: the face powder / der Gesichtspuder, Puder
        en: Pale, and scented with violets. It lies evenly on all ten digits.
        de: Hell, mit Veilchenduft. Er liegt gleichmäßig auf allen zehn Ziffern.
      - name: the letters (pl), refusals, ribbon / die Briefe (pl), Absagen, Schleife
        if: safe_open
        en: Two short ones, worn through at the folds.
        de: Zwei kurze, an den Falzen durchgewetzt.
        on:
          - do: take, read, open
            en: They are still none of your business.
            de: Sie gehen dich immer noch nichts an.
  study.board:
    also: algebra, end / Ende, Punkt
    mentions: master clock, premises / Mutteruhr, Grundstück
    on:
      - do: behind
        en: The calculation began on the wall. The blackboard was put up later, to hide it.
        de: Die Rechnung hat auf der Wand angefangen. Die Tafel kam später, um das zu verdecken.
      - do: take, clean
        en: It may be the only copy.
        de: Womöglich gibt es keine Abschrift.
  study.coils:
    on:
      - do: behind, under, search
        en: A row of [medicine bottles], where she would not dust.
        de: Eine Reihe [Arzneiflaschen], dort, wo sie nicht Staub wischt.
      - do: take
        en: Each of them has been the cause of something.
        de: Jede von ihnen war schon einmal die Ursache von etwas.
    parts:
      - name: the scorch marks (pl) / die Brandflecken (pl), Brandfleck
        en: Number 31 is on the ceiling and has the shape of a man.
        de: Nummer 31 ist an der Decke und hat die Umrisse eines Mannes.
  study.bottles:
    also: row, doses / Reihe, Dosis
    mentions: Dr Sauer / Dr, Sauer
    on:
      - do: take, taste, open
        en: They are not yours, and they have not helped him.
        de: Sie gehören nicht dir, und ihm haben sie nicht geholfen.
      - do: behind, under
        en: Room for one more.
        de: Platz für eine weitere.

  boudoir:
    parts:
      - name: the door / die Tür
        en: From this side it has an ordinary handle. She insisted.
        de: Auf dieser Seite hat sie eine gewöhnliche Klinke. Darauf hat sie bestanden.
        on:
          - do: behind
            en: A dressing gown, with a screwdriver in the pocket, for switching things off.
            de: Ein Morgenrock mit einem Schraubenzieher in der Tasche, zum Abstellen von Erfindungen.
          - do: open, enter
            en: It is open. The [gallery] is to the south.
            de: Sie ist offen. Die [Galerie] liegt im Süden.
  boudoir.table:
    mentions: face, guests / Gesicht, Gästen
    on:
      - do: under, behind
        en: A hairpin, bent out of shape.
        de: Eine Haarnadel, völlig verbogen.
      - do: search, open
        en: Combs, pins and a burn ointment that is not for her.
        de: Kämme, Nadeln und eine Brandsalbe, die nicht für sie ist.
    parts:
      - name: the powder / der Puder
        en: The puff has been pressed flat. It took a good deal.
        de: Die Quaste ist platt gedrückt. Es war einiges nötig.
        on:
          - do: take
            en: It is not your shade.
            de: Das ist nicht dein Ton.
      - name: the violet water, violets, scent, perfume / das Veilchenwasser, Veilchen, Parfüm
        en: One would know anywhere where she had been.
        de: Daran würde man überall erkennen, wo sie gewesen ist.
        on:
          - do: take, smell
            en: A little of it comes with you, whether you like it or not.
            de: Ein wenig davon kommt mit, ob du willst oder nicht.
      - name: the handkerchief, ball / das Taschentuch
        en: Still wet.
        de: Noch nass.
        on:
          - do: take, touch
            en: You leave it as it is.
            de: Du lässt es, wie es ist.
  boudoir.mirror:
    also: person / Gestalt
    on:
      - do: behind
        en: A photograph of him without eyebrows, beaming.
        de: Ein Foto von ihm ohne Augenbrauen, strahlend.
      - do: take
        en: You have seen enough.
        de: Du hast genug gesehen.
  boudoir.chest:
    also: cherry wood / Kirschholz
    on:
      - do: under, behind
        en: Lavender bags. Whatever she keeps, she keeps in the drawers.
        de: Lavendelsäckchen. Was sie aufhebt, hebt sie in den Schubladen auf.
  boudoir.bed:
    on:
      - do: under
        en: Two pairs of slippers, side by side, pointing the same way. One pair has a flex.
        de: Zwei Paar Hausschuhe, nebeneinander, in dieselbe Richtung. Eines hat ein Kabel.
      - do: behind
        en: The wall, with a switch on his side and a bigger one on hers.
        de: Die Wand, mit einem Schalter auf seiner Seite und einem größeren auf ihrer.
      - do: sit, enter, use, take
        en: Not in those overalls.
        de: Nicht in dieser Latzhose.
    parts:
      - name: the pillow / das Kissen, Kopfkissen
        en: It does not lie quite flat.
        de: Es liegt nicht ganz flach.
      - name: the pocket watch, present / die Taschenuhr, Uhr, Geschenk
        en: It lies under the pillow, fully wound, with nothing to count.
        de: Sie liegt unter dem Kissen, voll aufgezogen, und hat nichts zu zählen.
        on:
          - do: take, wind
            en: It is not midnight, and it is not for you.
            de: Es ist nicht Mitternacht, und sie ist nicht für dich.
  boudoir.galoshes:
    mentions: lady's, thing, silver wedding / Damengröße, Silberhochzeit
    on:
      - do: take, wear
        en: Five sizes too small, and evidence.
        de: Fünf Nummern zu klein, und außerdem Beweismittel.
      - do: under, search
        en: Duckweed.
        de: Entengrütze.
    parts:
      - name: the mud / der Teichschlamm, Schlamm
        en: Black, and as wet as on the night. It is the night.
        de: Schwarz und so nass wie in jener Nacht. Es ist ja jene Nacht.

  attic.rafters:
    also: wood, cloth / Holz
    on:
      - do: behind, under, search
        en: More cable. You stop looking.
        de: Noch mehr Kabel. Du hörst auf nachzusehen.
    parts:
      - name: the cable / das Stoffkabel, Kabel
        en: Joined by twisting, and insulated with a sock.
        de: Zusammengezwirbelt und mit einer Socke isoliert.
        on:
          - do: take, touch, repair
            en: If you touch it, it is yours. That is a rule of the trade.
            de: Wer es anfasst, ist zuständig. Alte Handwerksregel.
  attic.inventions:
    mentions: niece, back / Nichte
    on:
      - do: take, use, start
        en: There are reasons why they are up here.
        de: Es hat Gründe, dass sie hier oben stehen.
      - do: under, behind, search
        en: Earlier versions.
        de: Die Vorgängermodelle.
    parts:
      - name: the hat / der Hut
        en: It raised itself to ladies, to horses and once to a funeral, eleven times.
        de: Er lüftete sich vor Damen, vor Pferden und einmal vor einem Leichenzug, elfmal.
        on:
          - do: take, wear
            en: The spring is still set.
            de: Die Feder ist noch gespannt.
      - name: the hammock / die Hängematte
        en: It has three speeds. There is a dent in the rafter above it.
        de: Sie hat drei Gänge. Im Balken darüber ist eine Delle.
        on:
          - do: take, sit, enter, use
            en: You look at the dent again.
            de: Du siehst dir noch einmal die Delle an.
      - name: the cradle / die Wiege
        en: It is the best made thing up here. He sanded it for a long time.
        de: Sie ist das am besten Gearbeitete hier oben. Er hat lange daran geschliffen.
        on:
          - do: take, move, use, push, touch
            en: You leave it still.
            de: Du lässt sie in Ruhe.
      - name: the sheet / das Laken
        en: Ironed. Somebody used to come up and change it.
        de: Gebügelt. Jemand ist früher heraufgekommen und hat es gewechselt.
        on:
          - do: under, take
            en: The cradle. You put the sheet back as it was.
            de: Die Wiege. Du legst das Laken wieder so hin, wie es war.
  attic.dummy:
    also: figure, watchman / Figur, Nachtwächter, Adeles
    mentions: Ltd / Firma
    on:
      - do: take, move
        en: It is on duty.
        de: Sie ist im Dienst.
      - do: under, behind, search
        en: One leg, three feet, nothing to declare.
        de: Ein Bein, drei Füße, nichts zu verzollen.
    parts:
      - name: the badge / das Pappschild, Schild
        en: >-
          On the back: “Wages: none. Holidays: none. Complaints: none so far.”
        de: >-
          Hinten steht: „Lohn: keiner. Urlaub: keiner. Beschwerden: bisher keine.“
        on:
          - do: take
            en: That would be impersonating an officer.
            de: Das wäre Amtsanmaßung.
  attic.trunk:
    also: winter things, label / Wintersachen, Aufschrift
    on:
      - do: under, behind
        en: Fresh drag marks. Somebody has been at it, in a hurry.
        de: Frische Schleifspuren. Da war jemand dran, in Eile.
      - do: take, move
        en: It has a whole winter in it.
        de: Darin steckt ein ganzer Winter.
    parts:
      - name: the furs (pl) / die Pelze (pl)
        if: found roll
        en: Foxes, biting their own tails to pass the time.
        de: Füchse, die sich zum Zeitvertreib in den Schwanz beißen.
        on:
          - do: take, wear
            en: They would not be seen dead with you.
            de: Mit dir ließen sie sich nicht einmal tot sehen.
  attic.ladder:
    mentions: fun / Vergnügen, Pantoffeln
  attic.skylight:
    on:
      - do: open, enter
        en: It would let 1988 in, and the draught.
        de: Dann käme 1988 herein, und es zöge.
    parts:
      - name: the town, traffic lights / die Stadt, Ampeln
        en: All of it on your current, and not a word of thanks.
        de: Alles mit eurem Strom, und kein Wort des Dankes.
      - name: the television / der Fernseher
        en: A blue window, a mile off. It looks like the late film.
        de: Ein blaues Fenster, weit weg. Sieht nach dem Spätfilm aus.
