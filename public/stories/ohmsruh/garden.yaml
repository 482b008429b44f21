rooms:
  yard:
    name: the yard, courtyard / der Hof, Hinterhof
    music: outside.ogg
    en: >-
      Wet [cobbles] surround an old [well]. The [coach house] is to the east, the [greenhouse] to the west, the [pond]
      to the north, and the [passage] leads south into the house.
    de: >-
      Nasses [Pflaster] umgibt einen alten [Brunnen]. Im Osten steht die [Remise], im Westen das [Gewächshaus], im
      Norden liegt der [Teich], und nach Süden führt der [Gang] ins Haus.
    text:
      - if: not found crank
        en: On the well’s windlass sits a [rusty crank].
        de: An der Winde des Brunnens steckt eine [rostige Kurbel].
    more:
      en: Overhead a [bat] is on its way somewhere.
      de: Über dir ist eine [Fledermaus] irgendwohin unterwegs.
    exits: {south: passage, east: coach, west: greenhouse, north: pond}
    on:
      - do: listen
        text:
          - if: not running
            en: >-
              A church clock strikes in the town. The sound comes as far as the garden wall and waits there, with a
              great many others.
            de: >-
              In der Stadt schlägt eine Kirchturmuhr. Der Ton kommt bis zur Gartenmauer und wartet dort, bei sehr vielen
              anderen.
          - if: running
            en: >-
              The generator thuds in the coach house. It is the first thing in a long while to keep any sort of time
              here.
            de: In der Remise tuckert das Aggregat. Es ist seit Langem das Erste, was hier so etwas wie einen Takt hat.
    scenery:
      cobbles:
        name: the cobbles, cobblestones / das Pflaster, Steine
        en: A path has been worn through the hanging rain, low down, at about the height of a child.
        de: Durch den hängenden Regen führt ein Trampelpfad, ziemlich niedrig, etwa in Kinderhöhe.
      well:
        name: the well, windlass / der Brunnen, Winde
        en: Boarded over since the house got its pump. Nobody needs the windlass any more.
        de: Mit Brettern abgedeckt, seit das Haus eine Pumpe hat. Die Winde braucht niemand mehr.
        on:
          - with: oil
            if: not found crank
            then: lose oil, give crank
            en: You dress the crank like a salad. It thinks it over, squeals, and slides off the shaft.
            de: Du machst die Kurbel an wie einen Salat. Sie überlegt, quietscht und rutscht von der Welle.
      stuck:
        name: the rusty crank, handle, rust, shaft / die rostige Kurbel, Rost, Welle, Griff
        if: not found crank
        en: >-
          It has a square socket and is only pushed on, but rust has made the arrangement permanent. It is crying out
          for a drop of something.
        de: >-
          Sie hat einen Vierkant und ist nur aufgesteckt, aber der Rost hat etwas Festes daraus gemacht. Ein Tropfen
          Schmierung täte ihr gut.
        on:
          - with: oil
            do: repair
            then: lose oil, give crank
            en: You dress the crank like a salad. It thinks it over, squeals, and slides off the shaft.
            de: Du machst die Kurbel an wie einen Salat. Sie überlegt, quietscht und rutscht von der Welle.
          - do: take, turn, pull, move, use, push
            en: Rusted solid. Something in your back shifts, but nothing else. It needs oil.
            de: Festgerostet. Das Einzige, was nachgibt, ist dein Kreuz. Da muss Öl dran.
      bat:
        name: the bat / die Fledermaus
        en: Two inches ahead of it hangs a moth, which is having the best night of its life.
        de: Fünf Zentimeter vor ihr hängt ein Falter, der die beste Nacht seines Lebens hat.

  coach:
    name: the coach house, garage / die Remise, Garage, Schuppen
    music: outside.ogg
    en: >-
      Beside a shrouded [motor car] crouches the [generator]. The chauffeur has left a [slate] on the wall. The [yard]
      is to the west.
    de: >-
      Neben einem verhüllten [Automobil] hockt das [Notstromaggregat]. An der Wand hat der Chauffeur eine
      [Schiefertafel] hinterlassen. Im Westen liegt der [Hof].
    text:
      - if: running
        en: The generator is thudding away contentedly.
        de: Das Aggregat tuckert zufrieden vor sich hin.
    more:
      en: A clean ring on the [workbench] shows where a can used to stand.
      de: Ein sauberer Ring auf der [Werkbank] zeigt, wo einmal eine Kanne stand.
    exits: {west: yard}
    arrive:
      - if: not generator_seen
        then: set generator_seen
        en: >-
          One look tells you what the machine lacks: a crank, a belt and petrol. It is like coming home.
        de: >-
          Ein Blick, und du weißt, was der Maschine fehlt: Kurbel, Riemen und Benzin. Du fühlst dich gleich wie zu
          Hause.
    scenery:
      generator:
        name: >-
          the generator, emergency, engine, machine, tank, pulleys, shaft, belt, dynamo / das Notstromaggregat,
          Generator, Motor, Maschine, Tank, Riemenscheiben, Welle, Vierkant, Riemen, Dynamo
        text:
          - en: One cylinder, one dynamo, green paint with gold lines.
            de: Ein Zylinder, ein Dynamo, grüner Lack mit Goldlinien.
          - if: not cranked
            en: The square shaft has no crank.
            de: Auf dem Vierkant fehlt die Kurbel.
          - if: not belted
            en: The two pulleys have no belt.
            de: Zwischen den Scheiben fehlt der Riemen.
          - if: not fuelled
            en: The tank is dry.
            de: Der Tank ist trocken.
          - if: cranked, belted, fuelled, not running
            en: It only needs starting.
            de: Man muss es nur noch anwerfen.
        on:
          - with: crank
            do: put
            then: lose crank, set cranked
            en: The crank fits. In this house everything has the same square socket.
            de: Die Kurbel passt. In diesem Haus hat alles denselben Vierkant.
          - with: stocking
            do: put, repair
            then: lose stocking, set belted
            en: You knot the stocking round both pulleys. The generator has never looked so well.
            de: Du knotest den Strumpf um beide Scheiben. So gut hat das Aggregat noch nie ausgesehen.
          - with: petrol
            do: fill
            then: lose petrol, set fuelled
            en: You put the candle down a *very* long way off, fill the tank, and fetch it back.
            de: Du stellst die Kerze *sehr* weit weg, füllst den Tank und holst sie wieder.
          - with: string
            en: String would saw itself through in a minute. You want something broad and stretchy.
            de: Schnur wäre nach einer Minute durchgescheuert. Du brauchst etwas Breites, Dehnbares.
          - with: oil
            en: It does not run on salad.
            de: Mit Salatöl läuft es nicht.
          - do: start, use, turn, wind, pull
            if: cranked, belted, fuelled, not running
            then: set running
            en: >-
              It coughs. It coughs again. At the third swing it clears its throat of sixty-one years and runs. Across
              the yard the cellar gratings turn yellow, and in the house a latch snaps back.
            de: >-
              Es hustet. Es hustet noch einmal. Beim dritten Schwung räuspert es sich einundsechzig Jahre aus dem Hals
              und läuft. Drüben werden die Kellerfenster gelb, und im Haus schnappt ein Riegel zurück.
          - do: start, use, turn, wind, pull, repair
            if: not running
            text:
              - en: Not yet.
                de: Noch nicht.
              - if: not cranked
                en: There is no crank to swing.
                de: Es fehlt die Kurbel.
              - if: not belted
                en: It needs a belt.
                de: Es braucht einen Riemen.
              - if: not fuelled
                en: It needs petrol.
                de: Im Tank ist kein Benzin.
      handle:
        name: the fitted crank, handle / die aufgesteckte Kurbel
        if: cranked, not running
        en: It sits on the shaft, ready.
        de: Sie sitzt auf der Welle und wartet.
        on:
          - do: turn, use, start, pull, move
            if: belted, fuelled
            then: set running
            en: >-
              The engine coughs. At the third swing it clears its throat of sixty-one years and runs. Across the yard
              the cellar gratings turn yellow, and in the house a latch snaps back.
            de: >-
              Der Motor hustet. Beim dritten Schwung räuspert er sich einundsechzig Jahre aus dem Hals und läuft. Drüben
              werden die Kellerfenster gelb, und im Haus schnappt ein Riegel zurück.
          - do: turn, use, start, pull, move
            en: Good exercise, but the [generator] still lacks something.
            de: Das hält fit, aber dem [Aggregat] fehlt noch etwas.
      car:
        name: the motor car, automobile, sheet, shroud, tarpaulin / das Automobil, Auto, Wagen, Plane
        en: Converted to electricity. Its range is that of its cable.
        de: Auf Strom umgebaut. Es kommt so weit, wie das Kabel reicht.
        on:
          - do: search, open, enter, start, take, move, pull
            en: >-
              You lift the sheet.
              No tank, no belt, no crank: progress has been thorough. On the back seat lies a road map of Italy, with a
              circle round Venice and the words “next spring”.
            de: >-
              Du lüpfst die Plane.
              Kein Tank, kein Riemen, keine Kurbel: Der Fortschritt war gründlich. Auf dem Rücksitz liegt eine
              Straßenkarte von Italien, mit einem Kringel um Venedig und den Worten „nächstes Frühjahr“.
      slate:
        name: the slate / die Schiefertafel
        en: >-
          “Belt gone again. On the Baden road we got home on one of Madam’s silk stockings, and it ran better than
          before. Crank lent to the well.”
        de: >-
          „Riemen schon wieder hin. Auf der Fahrt nach Baden sind wir mit einem Seidenstrumpf der gnädigen Frau
          heimgekommen, lief besser als vorher. Kurbel an den Brunnen verliehen.“
      bench:
        name: the workbench, bench, ring / die Werkbank, Ring
        en: >-
          In the ring lies a receipt in crayon: “1 can petrol, taken into stock. Lotte, nursery, first floor.”
        de: >-
          In dem Ring liegt eine Quittung in Buntstift: „1 Kanne Benzin, auf Lager genommen. Lotte, Kinderzimmer, erster
          Stock.“

  greenhouse:
    name: the greenhouse, glasshouse, conservatory / das Gewächshaus, Treibhaus
    music: outside.ogg
    en: Under the [panes] it is still warm. A [palm] leans over a bed of white [carnations]. The [yard] is to the east.
    de: >-
      Unter den [Scheiben] ist es noch warm. Eine [Palme] beugt sich über ein Beet mit weißen [Nelken]. Im Osten liegt
      der [Hof].
    more:
      en: Among the pots stands a [cactus] with wires attached.
      de: Zwischen den Töpfen steht ein verkabelter [Kaktus].
    exits: {east: yard}
    scenery:
      panes:
        name: the panes, glass / die Scheiben (pl), Glas
        en: The moon has been in the same pane for so long that it has left a mark.
        de: Der Mond steht schon so lange in derselben Scheibe, dass er einen Rand hinterlassen hat.
      palm:
        name: the palm, tree / die Palme
        en: It was about to go through the roof, and is glad of the respite.
        de: Sie war im Begriff, durchs Dach zu wachsen, und ist froh über den Aufschub.
      bed:
        name: the carnations (pl), flowers, bed, white, stems / die Nelken (pl), Blumen, Beet, weiße, Stiele, Blumenbeet
        en: Grown on an electrified trellis. The blooms are perfect and the stems are like fencing wire.
        de: Am Schwachstromspalier gezogen. Die Blüten sind makellos, die Stiele wie Zaundraht.
        on:
          - with: shears
            do: cut, take
            if: not found carnation
            then: lose shears, give carnation
            en: >-
              You pick out the most respectable one. It parts with a twang, and the shears will never be the same. You
              leave them to the gardener.
            de: >-
              Du suchst die seriöseste aus. Sie löst sich mit dem Ton einer reißenden Klaviersaite. Was von der Schere
              übrig ist, lässt du dem Gärtner.
          - with: pliers
            if: not found carnation
            en: They are for gripping. The cutting edge wore out under the Kaiser.
            de: Die taugt zum Greifen. Die Schneide war schon unterm Kaiser stumpf.
          - do: take, pull, cut, break
            if: not found carnation
            en: The stem bends and will not break. You need something that cuts.
            de: Der Stiel biegt sich, aber er bricht nicht. Du brauchst etwas zum Schneiden.
          - do: smell
            en: Cloves, with a hint of tram.
            de: Gewürznelke, mit einem Hauch Straßenbahn.
      cactus:
        name: the cactus, label / der Kaktus, Schild
        en: >-
          “Experiment 212: Can a cactus be hurried? Result: No.”
        de: >-
          „Versuch 212: Lässt sich ein Kaktus zur Eile bewegen? Ergebnis: Nein.“

  pond:
    name: the pond, garden / der Teich, Garten
    music: outside.ogg
    en: >-
      A [bench] stands by the black [water], under a [willow]. At the near bank is a [sluice] with an iron lever. The
      [yard] is to the south.
    de: >-
      Unter einer [Weide] steht eine [Bank] am schwarzen [Wasser]. Am Ufer sitzt ein [Schieber] mit einem eisernen
      Hebel. Im Süden liegt der [Hof].
    text:
      - if: not pond_fished
        en: Some [coins] gleam on the bottom.
        de: Auf dem Grund schimmern [Münzen].
    more:
      en: A [carp] has jumped.
      de: Ein [Karpfen] ist gesprungen.
    exits: {south: yard}
    scenery:
      bench:
        name: the bench, plaques, plaque, seat / die Bank, Schilder, Plaketten, Schildchen
        en: >-
          Three small plaques. “Here she said no. 1899.” “Here she said she would rather not. 1900.” “Here she said oh,
          very well. 1901.”
        de: >-
          Drei kleine Schilder. „Hier sagte sie nein. 1899.“ „Hier sagte sie lieber nicht. 1900.“ „Hier sagte sie na
          gut. 1901.“
        on:
          - do: sit
            en: The seat is worn in two places, close together.
            de: Das Holz ist an zwei Stellen blank gesessen, dicht nebeneinander.
      water:
        name: the water, pond, bank, bottom / das Wasser, Teich, Ufer, Grund
        en: The guests threw in money for luck. It is deeper than an arm is long.
        de: Die Gäste haben Geld hineingeworfen, das soll Glück bringen. Es ist tiefer, als ein Arm lang ist.
        on:
          - with: line
            en: You catch a bicycle bell and throw it back. Gold is not magnetic.
            de: Du fängst eine Fahrradklingel und wirfst sie zurück. Gold ist nicht magnetisch.
          - with: net
            if: not pond_fished
            then: lose net, set pond_fished, earn 3
            en: >-
              You land a quantity of mud and three gold pieces. The wishes had expired anyway. The net you leave under
              the carp, in case.
            de: >-
              Du ziehst reichlich Schlamm und drei Goldstücke an Land. Die Wünsche waren ohnehin verjährt. Den Kescher
              legst du unter einen Karpfen, der im Sprung hängt, man weiß ja nie.
          - do: enter
            en: Electricians and water have an understanding.
            de: In deinem Beruf hält man zu Wasser Abstand.
      coins:
        name: the coins (pl), gold, money, pieces / die Münzen (pl), Gold, Geld, Goldstücke
        if: not pond_fished
        en: Gold, three of them, well out of reach. They would have to be scooped up.
        de: Gold, drei Stück, weit außer Reichweite. Man müsste sie herausfischen.
        refuse:
          en: That will not bring them up. Gold is not magnetic, and it wants scooping.
          de: So bekommst du sie nicht herauf. Gold ist nicht magnetisch, man muss es schöpfen.
        on:
          - with: net
            do: take
            then: lose net, set pond_fished, earn 3
            en: >-
              You land a quantity of mud and three gold pieces. The wishes had expired anyway. The net you leave under
              the carp, in case.
            de: >-
              Du ziehst reichlich Schlamm und drei Goldstücke an Land. Die Wünsche waren ohnehin verjährt. Den Kescher
              legst du unter einen Karpfen, der im Sprung hängt, man weiß ja nie.
          - do: take, search
            en: You gain a wet sleeve. Something with a long handle and a bag on the end would be the thing.
            de: Du holst dir einen nassen Ärmel. Etwas mit langem Stiel und einem Beutel vorn dran wäre das Richtige.
      willow:
        name: the willow, tree / die Weide, Baum
        en: Someone has carved a heart into it, with dimensions.
        de: Jemand hat ein Herz hineingeschnitzt, mit Bemaßung.
      sluice:
        name: the sluice, lever, iron, gate, pipe, inlet / der Schieber, Hebel, eiserner, Schleuse, Rohr, Zulauf, Wehr
        text:
          - en: It lets pond water into a pipe that runs towards the house.
            de: Er lässt Teichwasser in ein Rohr, das zum Haus führt.
          - if: not sluice_shut
            en: It is wide open. On the lever hangs a thread of silver evening dress.
            de: Er steht weit offen. Am Hebel hängt ein Faden von einem silbernen Abendkleid.
          - if: sluice_shut
            en: It is shut.
            de: Er ist geschlossen.
        on:
          - do: close, pull, push, move, use, turn, stop, put
            if: not sluice_shut
            then: set sluice_shut
            en: You lean on the lever and the sluice drops. The pipe to the house gulps and falls silent.
            de: >-
              Du hängst dich an den Hebel, und der Schieber fällt. Das Rohr zum Haus schluckt noch einmal und verstummt.
          - do: open, pull, push, move, use, turn
            en: The house has had enough water.
            de: Das Haus hat genug Wasser abbekommen.
      carp:
        name: the carp, fish / der Karpfen, Fisch
        en: It hangs at the top of its leap, with the look of one who only meant to pop out for a moment.
        de: Er hängt am höchsten Punkt seines Sprungs und guckt wie einer, der nur mal kurz an die Luft wollte.
