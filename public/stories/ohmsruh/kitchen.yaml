rooms:
  passage:
    name: the passage, corridor, servants / der Gang, Flur, Korridor, Dienstbotengang
    music: house.ogg
    dark: not power
    en: >-
      Here the house stops making an effort. A [bell board] hangs on the bare wall. The [kitchen] is to the west, the
      [yard] to the north, the [hall] to the south, and an [iron door] leads [down].
    de: >-
      Hier hört das Haus auf, sich Mühe zu geben. An der kahlen Wand hängt ein [Klingelkasten]. Im Westen liegt die
      [Küche], im Norden der [Hof], im Süden die [Halle], und eine [Eisentür] führt nach [unten].
    more:
      en: A [notice] is screwed to the door.
      de: An die Tür ist ein [Aushang] geschraubt.
    exits:
      south: hall
      west: kitchen
      north: yard
      down:
        to: cellar
        if: running
        en: >-
          The [iron door] has an electric latch. To repair the power, one needs power. The [notice] has something to say
          about that.
        de: >-
          Die [Eisentür] hat einen elektrischen Riegel. Wer den Strom reparieren will, braucht also Strom. Der [Aushang]
          äußert sich dazu.
    scenery:
      board:
        name: the bell board, flaps / der Klingelkasten, Klappen
        en: >-
          A flap for every room. The last to drop was “Ballroom”, and someone has pushed it back up with a wad of paper.
        de: >-
          Für jedes Zimmer eine Klappe. Zuletzt ist „Ballsaal“ gefallen, und jemand hat sie mit einem Papierkügelchen
          wieder festgeklemmt.
      door:
        name: the iron door, latch, cellar, stairs / die Eisentür, Riegel, Kellertür, Kellertreppe
        leads: down
        text:
          - if: not running
            en: It leads to the cellar and is held by an electric latch.
            de: Sie führt in den Keller und wird von einem elektrischen Riegel gehalten.
          - if: running
            en: The latch is buzzing, and the door stands ajar.
            de: Der Riegel summt, die Tür steht einen Spalt offen.
      notice:
        name: the notice, sign / der Aushang, Schild, Zettel
        en: >-
          “In the impossible event of a power cut, start the emergency generator in the coach house. It supplies the
          cellar and the dumbwaiter. B. F.”
        de: >-
          „Im unmöglichen Falle eines Stromausfalls ist das Notstromaggregat in der Remise anzuwerfen. Es versorgt den
          Keller und den Speiseaufzug. B. F.“

  kitchen:
    name: the kitchen / die Küche
    music: house.ogg
    en: >-
      Copper [pans] hang over a [range] the size of a small locomotive. There is a [dumbwaiter] in the wall and a [note]
      pinned to the table with a knife. The [pantry] is to the west, the [passage] to the east.
    de: >-
      Kupferne [Töpfe] hängen über einem [Herd] von der Größe einer kleinen Lokomotive. In die Wand ist ein
      [Speiseaufzug] eingelassen, und auf den Tisch hat jemand mit einem Messer einen [Zettel] gespießt. Im Westen liegt
      die [Speisekammer], im Osten der [Gang].
    more:
      en: A [cake] has been iced and never carried in.
      de: Eine [Torte] ist fertig verziert und nie aufgetragen worden.
    exits: {east: passage, west: pantry}
    scenery:
      pans:
        name: the pans, pots, copper / die Töpfe (pl), Pfannen, Kupfer
        en: Hung by size, like a family photograph.
        de: Nach Größe gehängt, wie auf einem Familienfoto.
      range:
        name: the range, oven, stove, cooker, door / der Herd, Ofen, Backofen, Ofenklappe, Ofentür, Klappe, Backrohr
        text:
          - en: Twelve hotplates, and the oven is still lukewarm.
            de: Zwölf Platten, und der Backofen ist noch lauwarm.
          - if: not found slippers
            en: It smells of hot sheep.
            de: Es riecht nach warmem Schaf.
        on:
          - do: open, search
            if: not found slippers
            then: give slippers
            en: On the middle shelf lies a pair of felt slippers, done to a turn.
            de: Auf der mittleren Schiene liegt ein Paar Filzpantoffeln, auf den Punkt gegart.
          - do: open, search
            en: There is no second course.
            de: Einen zweiten Gang gibt es nicht.
      lift:
        name: the dumbwaiter, lift, hatch, button, shaft, elevator / der Speiseaufzug, Knopf, Schacht, Luke, Lift
        text:
          - if: not found tin
            en: A shaft and a button. The car is stuck overhead, and from it comes a faint smell of pea soup.
            de: >-
              Ein Schacht und ein Knopf. Der Korb hängt irgendwo über dir fest, und von dort riecht es schwach nach
              Erbsensuppe.
          - if: found tin
            en: The car is down, and empty.
            de: Der Korb ist unten und leer.
        on:
          - do: push, use, start, open, ring, pull, take
            label: Press the button / Knopf drücken
            if: running, not found tin
            then: give tin
            en: With a groan the car completes its journey. In it stands an enamel lunch tin.
            de: Ächzend bringt der Korb seine Fahrt zu Ende. Darin steht ein emaillierter Henkelmann.
          - do: push, use, start, open, ring, pull, take
            label: Press the button / Knopf drücken
            if: not running
            en: Click. Not without current.
            de: Klick. Ohne Strom wird das nichts.
          - do: enter
            en: >-
              “Twelve kilos or one goose”, says the plate.
            de: „Zwölf Kilo oder eine Gans“, steht auf dem Schild.
      note:
        name: the note / der Zettel, Notiz
        en: >-
          “I give notice. I have put up with the electric whisk and the electric spoon, but I will not cook in a house
          where the eggs never get done. Slippers are in the oven. The man from the works left his things all over the
          place. E. Brösel, cook.”
        de: >-
          „Ich kündige. Den elektrischen Quirl habe ich hingenommen und den elektrischen Löffel auch, aber in einem
          Haus, wo die Eier nicht hart werden, koche ich nicht. Pantoffeln sind im Ofen. Der Mann vom Werk hat überall
          seine Sachen liegen lassen. E. Brösel, Köchin.“
      cake:
        name: the cake, icing / die Torte, Kuchen, Zuckerguss
        en: On top, a sugar couple. The sugar husband has been moved a little, so that the sugar wife is holding him up.
        de: >-
          Obenauf ein Paar aus Zucker. Jemand hat den Zuckermann ein wenig verschoben, sodass die Zuckerfrau ihn stützt.
        on:
          - do: taste, cut, take
            en: You turn it round. From behind it has been hollowed out, in spoonfuls, over decades, by someone small.
            de: >-
              Du drehst sie ein Stück. Von hinten ist sie ausgehöhlt, löffelweise, über Jahrzehnte, von jemandem, der
              nicht groß ist.

  pantry:
    name: the pantry, larder / die Speisekammer, Vorratskammer
    music: house.ogg
    dark: not power
    en: Rows of [jars] glint on the shelves. In a zinc tub sits a [block of ice]. The [kitchen] is to the east.
    de: In den Regalen blinken [Einmachgläser]. In einer Zinkwanne liegt ein [Eisblock]. Im Osten ist die [Küche].
    more:
      en: There is a [mousetrap] on the floor.
      de: Auf dem Boden steht eine [Mausefalle].
    exits: {east: kitchen}
    scenery:
      jars:
        name: the jars, plums, preserves / die Einmachgläser (pl), Pflaumen, Glas
        en: Plums 1925, plums 1926, plums 1927. All labelled “Use by spring”.
        de: Pflaumen 1925, Pflaumen 1926, Pflaumen 1927. Auf allen steht „Bis Frühjahr verbrauchen“.
      ice:
        name: the block of ice, tub, zinc, lobster / der Eisblock, Eis, Zinkwanne, Hummer
        text:
          - if: not found pliers
            en: >-
              A lobster is frozen into it, and so is the pair of [pliers] with which someone meant to open the lobster.
              Left to itself, the ice will not melt in a hundred years.
            de: >-
              Ein Hummer ist darin eingefroren, und mit ihm die [Zange], mit der ihn jemand knacken wollte. Von allein
              taut das in hundert Jahren nicht.
          - if: found pliers
            en: The lobster has the place to itself now.
            de: Der Hummer hat es jetzt ganz für sich.
        refuse:
          if: not found pliers
          en: The ice is as hard as glass. Warmth would do more.
          de: Das Eis ist hart wie Glas. Mit Wärme käme man weiter.
        on:
          - with: flame
            do: light
            if: not found pliers
            then: give pliers
            en: You hold the flame to the ice and explain the idea of melting. Drop by drop, it remembers.
            de: >-
              Du hältst die Flamme ans Eis und erinnerst es ans Schmelzen. Tropfen für Tropfen fällt es ihm wieder ein.
          - do: break, cut, open
            if: not found pliers
            en: The ice is as hard as glass. Warmth would do more.
            de: Das Eis ist hart wie Glas. Mit Wärme käme man weiter.
      frozen:
        name: the frozen pliers (pl), pair / die eingefrorene Zange
        if: not found pliers
        en: Stamped “Property of the electricity works”, under a hand’s breadth of [ice].
        de: „Eigentum des Elektrizitätswerks“, liest du durch eine Handbreit [Eis].
        on:
          - with: flame
            do: light
            then: give pliers
            en: You hold the flame to the ice and explain the idea of melting. Drop by drop, it remembers.
            de: >-
              Du hältst die Flamme ans Eis und erinnerst es ans Schmelzen. Tropfen für Tropfen fällt es ihm wieder ein.
          - do: take, pull
            en: They are frozen fast.
            de: Sie ist festgefroren.
      trap:
        name: the mousetrap, trap / die Mausefalle
        en: Electric. The mouse has moved in.
        de: Elektrisch. Die Maus ist inzwischen eingezogen.
