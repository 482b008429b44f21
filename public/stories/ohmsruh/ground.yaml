rooms:
  drive:
    name: the drive, driveway / die Auffahrt, Einfahrt
    music: outside.ogg
    text:
      - if: not power
        en: >-
          Your [van] has stalled at the [gate], and your [torch] has followed its example. Ahead stands the [house],
          without a light.
        de: >-
          Dein [Wagen] ist am [Tor] ausgegangen, und die [Taschenlampe] hat sich ihm angeschlossen. Vor dir steht das
          [Haus], ohne ein einziges Licht.
      - if: power
        en: >-
          The [house] shines like an ocean liner, and the [rain] hangs round it in sparks. Your [van] is still sulking
          at the [gate].
        de: >-
          Das [Haus] leuchtet wie ein Ozeandampfer, und der [Regen] hängt funkelnd darum herum. Dein [Wagen] schmollt
          noch immer am [Tor].
      - en: Beside the [front door] to the [north] are a [bell] and a brass [plate].
        de: Neben der [Haustür] im [Norden] hängen eine [Klingel] und ein [Messingschild].
    more:
      en: In town it was raining. Here the [rain] is merely present.
      de: In der Stadt hat es geregnet. Hier ist der [Regen] bloß anwesend.
    exits:
      north:
        to: hall
        if: admitted
        en: The [front door] is shut. One usually makes oneself heard.
        de: Die [Haustür] ist zu. Üblicherweise macht man sich bemerkbar.
    scenery:
      van:
        name: the van, car, bus / der Wagen, Auto, Bus, Dienstwagen
        en: >-
          Orange, with a lightning bolt on the side. The dashboard clock says 11:47. Your toolbox is in the back, and
          the central locking has chosen this moment to work.
        de: >-
          Orange, mit einem Blitz auf der Seite. Die Uhr im Armaturenbrett zeigt 23:47. Dein Werkzeugkoffer liegt hinten
          drin, und die Zentralverriegelung hat sich diesen Augenblick ausgesucht, um zu funktionieren.
        on:
          - do: open, enter, start, unlock, use
            en: Locked, with the key inside. You will have to make do with what the customer has.
            de: Zu, und der Schlüssel steckt innen. Du wirst mit dem auskommen müssen, was die Kundschaft im Haus hat.
      gate:
        name: the gate / das Tor
        en: Outside it, sixty years of ivy. Inside, not a leaf out of place.
        de: Außen sechzig Jahre Efeu. Innen liegt kein Blatt verkehrt.
      house:
        name: the house, wing, villa / das Haus, Flügel, Villa
        leads: north
        en: >-
          A villa built by someone who could afford all the styles. Over the east wing rises a clock tower. It says
          thirteen minutes to twelve.
        de: >-
          Die Villa eines Mannes, der sich sämtliche Baustile leisten konnte. Über dem Ostflügel ragt ein Uhrturm auf.
          Er zeigt dreizehn vor zwölf.
      door:
        name: >-
          the front door, slot, letterbox, flap, knocker, voice, butler, man / die Haustür, Briefschlitz, Schlitz,
          Klappe, Klopfer, Türklopfer, Stimme, Diener, Mann
        leads: north
        en: Oak, with a letter slot and a knocker that has been kept only for ornament.
        de: Eiche, mit einem Briefschlitz und einem Klopfer, den man nur zur Zierde behalten hat.
        on:
          - do: knock, talk, use
            if: not admitted
            then: set knocked
            en: >-
              The [slot] lifts at once. “We are not at home to hawkers,” says a voice. “If you are expected, you will
              have something in writing.”
            de: >-
              Sofort hebt sich die [Klappe]. „Für Hausierer sind wir nicht zu sprechen“, sagt eine Stimme. „Wer erwartet
              wird, hat etwas Schriftliches.“
          - with: order
            do: give, put
            if: not admitted
            then: set admitted
            en: >-
              The paper is drawn in through the slot. There is a pause, then a sound as of a man composing his face. It
              comes back, and the door swings open. “The electricity works,” says the voice. “How prompt.”
            de: >-
              Das Papier wird durch den Schlitz gezogen. Es folgt eine Pause, in der hörbar jemand um Fassung ringt.
              Dann kommt es zurück, und die Tür schwingt auf. „Die Stadtwerke“, sagt die Stimme. „Das ging ja rasch.“
      bell:
        name: the bell, doorbell, button / die Klingel, Knopf, Klingelknopf, Glocke
        en: Electric. Naturally.
        de: Elektrisch. Natürlich.
        on:
          - do: ring, push, use, pull
            if: power
            en: It rings. You could listen to that all night.
            de: Es klingelt. Das könntest du dir die ganze Nacht anhören.
          - do: ring, push, use, pull
            en: Nothing. It comes back to you why you are here. Knuckles need no current.
            de: Nichts. Dir fällt wieder ein, warum du hier bist. Klopfen geht ohne Strom.
      plate:
        name: the plate, brass, sign / das Messingschild
        en: >-
          “Balthasar Funk, inventor. This house is fully electric. Please do not be alarmed.”
        de: „Balthasar Funk, Erfinder. Dieses Haus ist vollelektrisch. Bitte nicht erschrecken.“
      rain:
        name: the rain, drops, raindrops, sky / der Regen, Tropfen, Regentropfen, Himmel
        en: >-
          The drops hang in the air. Behind you, you have left a tunnel of about your own size. There is no box for this
          on the form.
        de: >-
          Die Tropfen hängen in der Luft. Hinter dir hast du einen Tunnel hinterlassen, ungefähr in deiner Größe. Dafür
          hat das Formular kein Kästchen.
    on:
      - do: listen
        en: Behind you, beyond the gate, the bypass roars. In front of you it is as quiet as a photograph.
        de: Hinter dir, jenseits des Tors, rauscht die Umgehungsstraße. Vor dir ist es still wie auf einem Foto.

  hall:
    name: the hall, entrance, lobby / die Halle, Eingangshalle, Diele
    music: house.ogg
    text:
      - if: not power
        en: Moonlight falls on a [chandelier], a [clock] and a great deal of [parquet].
        de: Mondlicht fällt auf einen [Kronleuchter], eine [Uhr] und sehr viel [Parkett].
      - if: power
        en: The [chandelier] blazes over the [clock] and the [parquet].
        de: Der [Kronleuchter] strahlt über der [Uhr] und dem [Parkett].
      - en: >-
          The [stairs] lead [up], the [dining room] lies to the west, a [passage] to the north. To the east is a
          [sliding door].
        de: >-
          Die [Treppe] führt nach [oben], im Westen liegt das [Speisezimmer], im Norden ein [Gang]. Die Ostwand ist eine
          einzige [Schiebetür].
    more:
      en: A [garland] hangs across the room. To the south is the [drive].
      de: Quer durch den Raum hängt eine [Girlande]. Nach Süden geht es auf die [Auffahrt].
    exits:
      south: drive
      west: dining
      north: passage
      east:
        to: ballroom
        if: power
        en: The [sliding door] has a motor and no handle. It will open when the mains are back.
        de: Die [Schiebetür] hat einen Motor und keinen Griff. Sie geht auf, wenn das Netz wieder da ist.
      up:
        to: gallery
        if: shod
        en: >-
          Without appearing to move, [Stoll] is in the way. “Not in those boots. We keep felt slippers for tradespeople.
          Cook liked to warm them.”
        de: >-
          Ohne sich erkennbar bewegt zu haben, steht [Stoll] im Weg. „Nicht in diesen Stiefeln. Für Handwerker halten
          wir Filzpantoffeln bereit. Die Köchin pflegte sie anzuwärmen.“
    scenery:
      chandelier:
        name: the chandelier, bulbs, lamp / der Kronleuchter, Birnen, Lampe
        en: A hundred and twenty bulbs. At the works they must have felt it when this was switched on.
        de: Hundertzwanzig Birnen. Wenn der anging, müssen sie das im Werk gemerkt haben.
      clock:
        name: the clock, dial / die Uhr, Zifferblatt
        en: >-
          Thirteen minutes to twelve. It has no works, only a wire that runs to the east wing. On the dial: “Funk
          System. Time supplied centrally.”
        de: >-
          Dreizehn vor zwölf. Sie hat kein Werk, nur einen Draht, der in den Ostflügel führt. Auf dem Zifferblatt steht:
          „System Funk. Zeit wird zentral geliefert.“
      parquet:
        name: the parquet, floor / das Parkett, Boden
        en: You can see your face in it, and Stoll can see your footprints.
        de: Du siehst darin dein Gesicht, und Stoll sieht darauf deine Fußspuren.
      boots:
        name: the boots (pl), shoes, feet / die Stiefel (pl), Schuhe, Füße
        if: not found slippers
        en: Steel toecaps, and a fair part of the drive.
        de: Stahlkappen und ein guter Teil der Auffahrt.
        on:
          - do: take, clean, pull
            label: Take off / Ausziehen
            en: >-
              “I have imagined the socks,” says [Stoll]. “The slippers, if you would.”
            de: „Ich habe mir die Socken vorgestellt“, sagt [Stoll]. „Die Pantoffeln, wenn ich bitten darf.“
      stairs:
        name: the stairs, staircase, steps / die Treppe, Stufen
        leads: up
        en: Built for coming down slowly. The carpet is cream.
        de: Gebaut, um langsam herabzuschreiten. Der Läufer ist cremeweiß.
      door:
        name: the sliding door, motor / die Schiebetür, Motor
        leads: east
        en: Two tons of mahogany on a motor.
        de: Zwei Tonnen Mahagoni an einem Motor.
        on:
          - do: move, push, pull
            if: not power
            en: It has a motor and no handle. It will open when the mains are back.
            de: Sie hat einen Motor und keinen Griff. Sie geht auf, wenn das Netz wieder da ist.
          - do: listen, knock
            if: not power
            en: Behind it someone is walking up and down, in dancing shoes. The steps stop until you go away.
            de: Dahinter geht jemand auf und ab, in Tanzschuhen. Die Schritte halten inne, bis du dich abwendest.
      garland:
        name: the garland, banner / die Girlande
        en: >-
          Silver paper: “Adele and Balthasar, 1902 to 1927. Twenty-five years without interruption.”
        de: >-
          Silberpapier: „Adele und Balthasar, 1902 bis 1927. Fünfundzwanzig Jahre störungsfrei.“

  dining:
    name: the dining room / das Speisezimmer, Esszimmer
    music: house.ogg
    en: >-
      The [table] is laid for forty guests who went home when the lights failed. A cold [buffet] waits under a
      [candelabra]. The [library] is to the west, the [music room] to the south, the [hall] to the east.
    de: >-
      Die [Tafel] ist für vierzig Gäste gedeckt, die heimgingen, als das Licht ausfiel. Unter einem [Leuchter] wartet
      ein kaltes [Büfett]. Im Westen liegt die [Bibliothek], im Süden der [Musiksalon], im Osten die [Halle].
    text:
      - if: power
        en: A small [train] is going round the table, offering gravy to forty empty chairs.
        de: Eine kleine [Bahn] umrundet die Tafel und bietet vierzig leeren Stühlen Soße an.
    more:
      en: A [glass] is falling off the table. It has been for some time.
      de: Ein [Glas] fällt gerade vom Tisch. Das tut es schon länger.
    exits: {east: hall, west: library, south: salon}
    scenery:
      table:
        name: the table / die Tafel, Tisch
        en: >-
          Little rails run down the middle, for the electric gravy train. One place card reads “Dr Sauer”. His napkin is
          wrung like a neck.
        de: >-
          In der Mitte verlaufen kleine Schienen für die elektrische Soßenbahn. Auf einer Tischkarte steht „Sanitätsrat
          Dr. Sauer“. Seine Serviette ist zu einem Strick gedreht.
      train:
        name: the train, locomotive / die Bahn, Soßenbahn, Zug, Lok
        if: power
        en: It stops at every place, waits a polite moment and rings its bell. You have done harder jobs for less.
        de: >-
          Sie hält an jedem Platz, wartet einen höflichen Moment und bimmelt. Du hast schon für weniger härter
          gearbeitet.
      buffet:
        name: the buffet, food, aspic, dishes / das Büfett, Buffet, Essen, Aspik, Platten
        en: Everything that could not get away has been set in aspic, and all of it is perfectly fresh.
        de: Was nicht fliehen konnte, liegt in Aspik, und alles ist vollkommen frisch.
        on:
          - do: taste, take
            en: It is sixty-one years old and excellent. You decide not to think about that.
            de: Es ist einundsechzig Jahre alt und ausgezeichnet. Du beschließt, nicht darüber nachzudenken.
      candelabra:
        name: the candelabra, candlestick / der Leuchter, Kandelaber
        en: >-
          Six arms end in bulbs shaped like flames. The seventh was fitted with the real thing, so that guests could see
          how bad it used to be.
        de: >-
          Sechs Arme enden in flammenförmigen Glühbirnen. Der siebte wurde mit echtem Wachs bestückt, damit die Gäste
          sehen, wie schlimm es früher war.
      glass:
        name: the glass, wine / das Glas, Wein, Rotwein
        en: Red wine, a hand’s breadth above a white carpet. Someone has laid a cloth ready underneath.
        de: Rotwein, eine Handbreit über einem weißen Teppich. Jemand hat vorsorglich einen Lappen daruntergelegt.
        on:
          - do: take, touch, push, move, taste
            en: It is quite determined to fall, only not yet.
            de: Es ist fest entschlossen zu fallen, nur noch nicht jetzt.

  library:
    name: the library / die Bibliothek
    music: house.ogg
    en: >-
      [Shelves] climb into the dark. One [book] lies open on a lectern. The [dining room] is back to the east.
    de: >-
      [Regale] steigen ins Dunkel. Auf einem Pult liegt ein aufgeschlagenes [Buch]. Nach Osten geht es zurück ins
      [Speisezimmer].
    text:
      - if: not cat_fed
        en: On the [mantelpiece] a large [cat] is lying on something.
        de: Auf dem [Kaminsims] liegt ein großer [Kater], und unter dem Kater liegt etwas.
      - if: cat_fed
        en: Below the [mantelpiece] the [cat] is washing.
        de: Unter dem [Kaminsims] putzt sich der [Kater].
    more:
      en: Framed [patents] fill what wall is left.
      de: Was an Wand übrig ist, füllen gerahmte [Patente].
    exits: {east: dining}
    scenery:
      shelves:
        name: the shelves, shelf, bookshelves, volumes / die Regale (pl), Bücher, Bücherregal, Bände
        en: >-
          Physics on the left, novels on the right. Over the years the two have grown into each other, and in the middle
          stands a Maxwell with a pressed violet in it.
        de: >-
          Links Physik, rechts Romane. Mit den Jahren ist beides ineinandergewachsen, und in der Mitte steht ein Maxwell
          mit einem gepressten Veilchen darin.
        on:
          - do: search, pull, take, move
            en: >-
              You tug at a few likely volumes, but no secret door swings open. A medical dictionary falls open by
              itself, at H. It has been put back among the novels.
            de: >-
              Du ziehst an ein paar verdächtigen Bänden, aber keine Geheimtür schwingt auf. Ein Gesundheitslexikon
              öffnet sich von selbst bei H. Jemand hatte es zu den Romanen gestellt.
      book:
        name: the book, memoirs, page / das Buch, Memoiren, Seite, Erinnerungen
        en: >-
          “Under Tension: Memoirs”, by B. Funk. Page one: “I was born in 1859, but I attach no importance to that. My
          life began on the day Adele first turned me down. We were sitting by the pond, and I have had the spot
          marked.”
        de: >-
          „Unter Spannung. Erinnerungen“ von B. Funk. Seite eins: „Geboren wurde ich 1859, doch messe ich dem keine
          Bedeutung bei. Mein Leben begann an dem Tag, als Adele mir den ersten Korb gab. Wir saßen am Teich, und ich
          habe die Stelle kennzeichnen lassen.“
        on:
          - do: turn, search
            label: Leaf on / Weiterblättern
            en: >-
              Three hundred pages on the electric spoon. The last chapter is called “Outlook” and consists of one
              sentence: “I have always left a party too late, and have never once regretted it, but I begin to see that
              somebody has to get the coats.”
            de: >-
              Dreihundert Seiten über den elektrischen Löffel. Das letzte Kapitel heißt „Ausblick“ und besteht aus einem
              einzigen Satz: „Ich bin noch von jedem Fest zu spät gegangen und habe es nie bereut, sehe aber allmählich
              ein, dass irgendwer die Mäntel holen muss.“
      mantel:
        name: the mantelpiece, mantel, fireplace, hearth, fire / der Kaminsims, Kamin, Feuer
        en: >-
          The fire is electric and has never lit anything. But an ashtray shows that someone used to light his cigars up
          here in the old way.
        de: >-
          Das Kaminfeuer ist elektrisch und hat noch nie etwas angezündet. Ein Aschenbecher verrät aber, dass sich hier
          jemand seine Zigarren auf die alte Art angesteckt hat.
      cat:
        name: the cat, Faraday, tomcat / der Kater, Katze, Faraday
        text:
          - en: His collar says Faraday.
            de: Auf dem Halsband steht Faraday.
          - if: not cat_fed
            en: >-
              The corner of a matchbox sticks out from under him. His nose points towards the dining room like a compass
              needle, but it has been just before his supper for so long that he has given up walking.
            de: >-
              Unter ihm schaut die Ecke einer Streichholzschachtel hervor. Seine Nase zeigt wie eine Kompassnadel zum
              Speisezimmer, aber es ist schon so lange kurz vor seiner Fütterung, dass er das Laufen aufgegeben hat.
          - if: cat_fed
            en: He has already forgotten you.
            de: Er hat dich bereits vergessen.
        refuse:
          en: Faraday establishes that it is not fish.
          de: Faraday stellt fest, dass es sich nicht um Fisch handelt.
        on:
          - with: herring
            do: give
            then: lose herring, set cat_fed
            en: >-
              Faraday pours himself off the mantelpiece and takes delivery. Where he lay there are some [matches],
              nicely warm.
            de: >-
              Faraday lässt sich vom Sims fließen und nimmt die Lieferung an. Wo er lag, liegen [Streichhölzer], gut
              vorgewärmt.
          - do: touch
            label: Stroke / Streicheln
            en: He crackles. It is the most current you have met all evening.
            de: Er knistert. Mehr Strom ist dir heute Abend noch nicht begegnet.
          - do: move, take, push, pull, search
            if: not cat_fed
            en: He doubles his weight and shows you *one claw*. He will only leave of his own accord.
            de: Er verdoppelt sein Gewicht und zeigt dir *eine Kralle*. Der geht nur freiwillig.
      box:
        name: the matchbox, matches, box / die Streichholzschachtel, Streichhölzer, Zündhölzer
        if: not cat_fed
        en: One corner of it is not under the [cat].
        de: Eine Ecke davon liegt nicht unter dem [Kater].
        on:
          - do: take, pull
            en: A paw comes down on it, with *all five arguments* extended. You would have to offer him something.
            de: Eine Pfote legt sich darauf, *fünf Argumente* fahren aus. Du müsstest ihm schon etwas bieten.
      patents:
        name: the patents, frames / die Patente (pl), Rahmen, Urkunden
        en: >-
          The heated walking stick. The silent doorbell. The last one was refused: “Master clock, which does not measure
          time but issues it.” The examiner has written “Nonsense” across it and then, smaller, “Please do not build
          this.”
        de: >-
          Der beheizte Spazierstock. Die lautlose Türklingel. Das letzte wurde abgelehnt: „Mutteruhr, welche die Zeit
          nicht misst, sondern ausgibt.“ Der Prüfer hat „Unfug“ darübergeschrieben und dann, kleiner: „Bitte nicht
          bauen.“

  salon:
    name: the music room, salon / der Musiksalon, Musikzimmer
    music: house.ogg
    en: >-
      A [piano] stands with its lid up, facing a deep plush [sofa]. A [bust] looks on. The [dining room] is to the
      north.
    de: >-
      Ein [Flügel] steht mit offenem Deckel vor einem tiefen [Plüschsofa]. Eine [Büste] sieht zu. Im Norden liegt das
      [Speisezimmer].
    more:
      en: In the corner is a [cabinet] for music rolls.
      de: In der Ecke steht ein [Schrank] für Notenrollen.
    exits: {north: dining}
    scenery:
      piano:
        name: the piano, lid / der Flügel, Klavier, Deckel, Tasten
        en: The only thing in the house without a flex. It is Adele’s.
        de: Das Einzige im Haus, was kein Kabel hat. Er gehört Adele.
        on:
          - do: play, use, push
            en: You strike a note. It sets off bravely and then, having no next moment to go to, stays where it is.
            de: >-
              Du schlägst einen Ton an. Er macht sich tapfer auf den Weg und bleibt dann stehen, weil es keinen nächsten
              Augenblick gibt.
          - with: song
            en: It is not written for the piano. Where the notes should be there are only birds.
            de: Für Klavier ist das nicht gesetzt. Wo Noten stehen sollten, stehen nur Vögel.
      sofa:
        name: the sofa, couch, cushions, plush, crack / das Plüschsofa, Couch, Polster, Kissen, Ritze, Sofaritze
        en: >-
          Generations of well-off gentlemen have sunk into it with their pockets at an angle. The crack between the
          cushions goes a long way down.
        de: >-
          Hier sind Generationen wohlhabender Herren mit schräg gestellten Hosentaschen versunken. Die Ritze zwischen
          den Polstern reicht tief.
        on:
          - do: search, move, open, touch
            if: not sofa_searched
            then: set sofa_searched, earn 2
            en: >-
              You go in up to the shoulder and come back with a monocle, which you return, and two gold pieces, which
              you do not.
            de: >-
              Du greifst bis zur Schulter hinein und förderst ein Monokel zutage, das du zurücksteckst, und zwei
              Goldstücke, die du nicht zurücksteckst.
          - do: sit
            if: not sofa_searched
            en: Something clinks, far below you.
            de: Tief unter dir klimpert etwas.
          - do: search
            en: Only the monocle.
            de: Nur noch das Monokel.
      bust:
        name: the bust, Beethoven, switch / die Büste, Beethoven, Schalter
        en: Beethoven, with a switch at the back of the neck. He looks as though he knows.
        de: Beethoven, mit einem Schalter im Nacken. Er sieht aus, als wüsste er es.
        on:
          - do: start, use, push, turn
            label: Switch on / Einschalten
            if: power
            en: His eyes light up, his skull opens, and he offers you a cigar. You switch him off again, out of respect.
            de: >-
              Seine Augen leuchten auf, die Schädeldecke klappt hoch, und er bietet dir eine Zigarre an. Du schaltest
              ihn wieder aus, aus Respekt.
          - do: start, use, push, turn
            label: Switch on / Einschalten
            en: Nothing. One more reason to get the power back, or one fewer.
            de: Nichts. Ein Grund mehr, den Strom wieder anzustellen, oder einer weniger.
      cabinet:
        name: the cabinet, rolls, label, gap / der Schrank, Notenrollen, Schild, Lücke, Fach
        en: >-
          Marches, galops, one gap. It is labelled “Last waltz”, and under that in a woman’s pencil: “Put away in the
          attic. Moths.”
        de: >-
          Märsche, Galopps, eine Lücke. „Letzter Walzer“ steht daran, und darunter mit Bleistift, in einer
          Frauenhandschrift: „Auf den Dachboden geräumt. Wegen der Motten.“
        on:
          - do: open, take
            en: It is open, and you have no use for marches.
            de: Er ist offen, und für Märsche hast du keine Verwendung.
