rooms:
  cellar:
    name: the cellar, basement / der Keller
    music: cellar.ogg
    dark: not running
    en: >-
      An emergency [bulb] pulses in time with the generator. [Cables] run south to the [switch room]. The [wine cellar]
      is to the west, the [pump room] to the east, the [passage] above.
    de: >-
      Eine [Notlampe] pulst im Takt des Aggregats. [Kabel] laufen nach Süden in den [Schaltraum]. Im Westen liegt der
      [Weinkeller], im Osten der [Pumpenraum], oben der [Gang].
    text:
      - if: not drained
        en: Further [steps] go down into black [water].
        de: Weitere [Stufen] führen hinab in schwarzes [Wasser].
      - if: drained
        en: Slimy [steps] go down to the [vault].
        de: Glitschige [Stufen] führen hinab ins [Gewölbe].
    exits:
      up: passage
      south: switchroom
      west: wine
      east: pump
      down:
        to: vault
        if: drained
        en: The vault is *flooded* to the roof.
        de: Das Gewölbe steht *bis zur Decke unter Wasser*.
    scenery:
      bulb:
        name: the bulb, emergency, lamp / die Notlampe, Birne, Glühbirne
        en: Fifteen watts, courtesy of a silk stocking.
        de: Fünfzehn Watt, mit freundlicher Unterstützung eines Seidenstrumpfs.
      cables:
        name: the cables, wires / die Kabel (pl), Leitungen
        en: Thick as your arm and beautifully laid. Nothing is wrong with them. This was no fault; this was somebody.
        de: Armdick und bildschön verlegt. Denen fehlt nichts. Das hier war kein Defekt, das war jemand.
      steps:
        name: the steps, stairs / die Stufen (pl), Treppe
        leads: down
        en: On the top one is the print of a small galosh, pointing down, as of someone throwing something.
        de: Auf der obersten ist der Abdruck einer kleinen Galosche, weit vorgesetzt, wie beim Werfen.
      water:
        name: the water, flood / das Wasser
        if: not drained
        en: There is duckweed on it, so it did not come out of a tap. Far down, something white glimmers.
        de: Es schwimmt Entengrütze darauf, aus der Leitung kommt es also nicht. Tief unten schimmert etwas Weißes.
        refuse:
          en: Far too deep. The water has to go.
          de: Viel zu tief. Das Wasser muss weg.
        on:
          - do: enter
            en: In a cellar full of cables? You have seen the training film.
            de: In einem Keller voller Kabel? Du hast den Lehrfilm gesehen.

  pump:
    name: the pump room / der Pumpenraum
    music: cellar.ogg
    dark: not running
    en: >-
      [Pipes] come in from all sides and meet at a large [valve]. An enamel [diagram] tries to explain. The [cellar] is
      to the west.
    de: >-
      Von allen Seiten kommen [Rohre] und treffen sich an einem großen [Ventil]. Ein [Schaubild] aus Emaille bemüht sich
      um Aufklärung. Im Westen liegt der [Keller].
    more:
      en: A [toad] is in charge.
      de: Die Aufsicht führt eine [Kröte].
    exits: {west: cellar}
    scenery:
      pipes:
        name: the pipes, pump / die Rohre (pl), Pumpe, Leitungen
        text:
          - en: There is a pipe for hot, for cold and for soda, and one marked “Surprise”.
            de: Es gibt ein Rohr für Warm, für Kalt, für Selters und eines mit der Aufschrift „Überraschung“.
          - if: not sluice_shut
            en: The one from the pond is gurgling.
            de: In dem, das vom Teich kommt, gluckert es.
      valve:
        name: the valve, spindle, drain, shaft / das Ventil, Spindel, Ablass, Ablassventil, Vierkant
        text:
          - if: not wheeled
            en: >-
              The drain valve. Its handwheel has been taken off, and the bare spindle smells faintly of violets. Whoever
              did that will have put it somewhere safe.
            de: >-
              Das Ablassventil. Das Handrad ist abgezogen, und die nackte Spindel duftet schwach nach Veilchen. Wer so
              etwas tut, schließt es hinterher gut weg.
          - if: wheeled
            en: The drain valve, complete with [handwheel].
            de: Das Ablassventil, samt [Handrad].
        refuse:
          if: not wheeled
          en: That gives you no grip. It takes its own handwheel.
          de: Damit bekommst du keinen Halt. Da gehört das passende Handrad drauf.
        on:
          - with: wheel
            do: put, repair
            then: lose wheel, set wheeled
            en: The wheel drops on to the spindle. Now it can be turned.
            de: Das Rad rutscht auf die Spindel. Jetzt lässt sich das Ventil drehen.
          - do: turn, open, use, start
            if: not wheeled
            en: Not with bare fingers. The handwheel is missing.
            de: Nicht mit bloßen Fingern. Das Handrad fehlt.
          - do: turn, open, use, start
            if: not sluice_shut
            en: >-
              Water roars out, and just as much roars in from somewhere else. You shut the valve again before you have
              drained the county. The [diagram] may know why.
            de: >-
              Wasser rauscht hinaus, und genauso viel rauscht von woanders nach. Du drehst wieder zu, bevor du den
              Landkreis entwässert hast. Vielleicht weiß das [Schaubild] Rat.
          - do: turn, open, use, start
            if: not drained
            then: set drained
            en: >-
              The house clears its throat. Next door the water goes down, step by step, with a noise like the end of the
              world’s largest bath.
            de: >-
              Das Haus gurgelt. Nebenan sinkt das Wasser Stufe um Stufe, mit einem Geräusch, als ginge das größte
              Vollbad der Welt zu Ende.
      fitted:
        name: the handwheel, wheel, red / das Handrad, Rad, rote
        if: wheeled
        en: It sits on the [valve], where it belongs.
        de: Es sitzt auf dem [Ventil], wo es hingehört.
        on:
          - do: turn, open, use
            if: not sluice_shut
            en: Water roars out, and just as much roars in. You turn it back. The [diagram] may know why.
            de: >-
              Wasser rauscht hinaus, und genauso viel rauscht nach. Du drehst wieder zu. Vielleicht weiß das [Schaubild]
              Rat.
          - do: turn, open, use
            if: not drained
            then: set drained
            en: Next door the water goes down, step by step, with a noise like the end of the world’s largest bath.
            de: >-
              Nebenan sinkt das Wasser Stufe um Stufe, mit einem Geräusch, als ginge das größte Vollbad der Welt zu
              Ende.
      diagram:
        name: the diagram, enamel, plan, sign / das Schaubild, Emaille, Plan, Schild, Diagramm
        en: >-
          An arrow leads from the pond to the vault, and another from the vault to the river. “To empty: 1. Close sluice
          at pond. 2. Open valve. 3. Do not do it the other way round.”
        de: >-
          Ein Pfeil führt vom Teich ins Gewölbe, ein zweiter vom Gewölbe zum Fluss. „Zum Entleeren: 1. Schieber am Teich
          schließen. 2. Ventil öffnen. 3. Nicht umgekehrt.“
      toad:
        name: the toad, frog / die Kröte, Frosch
        en: It is not frozen in time. It is just like that.
        de: Für sie steht die Zeit nicht still. Sie ist einfach so.

  vault:
    name: the vault / das Gewölbe
    music: cellar.ogg
    dark: not running
    en: Everything drips, or is about to. The [mud] slopes towards a [grating] in the floor. The [steps] lead up.
    de: Alles tropft oder hat es vor. Der [Schlamm] fällt zu einem [Gitter] im Boden hin ab. Die [Stufen] führen hinauf.
    text:
      - if: not found fuse
        en: Below the grating lies the [main fuse].
        de: Unter dem Gitter liegt die [Hauptsicherung].
    more:
      en: A [boat] has run aground.
      de: Ein [Schiffchen] ist auf Grund gelaufen.
    exits: {up: cellar}
    scenery:
      mud:
        name: the mud, slime / der Schlamm, Matsch
        en: The slippers will never be cream-carpet material again. You resolve not to tell Stoll.
        de: Für cremeweiße Läufer sind die Pantoffeln damit verloren. Du beschließt, Stoll nichts zu sagen.
      grating:
        name: the grating, grate, drain, bars, shaft / das Gitter, Abfluss, Rost, Stäbe, Schacht, Gully
        en: >-
          Bronze, and cemented in. The shaft below is two yards deep, and the bars are just far enough apart for a fuse.
        de: >-
          Bronze, fest einzementiert. Der Schacht darunter ist zwei Meter tief, und zwischen die Stäbe passt gerade eine
          Sicherung.
        on:
          - with: line
            if: not found fuse
            then: lose line, give fuse
            en: You lower away. Clack. Hand over hand you bring up the catch of your life.
            de: Du lässt die Schnur hinab. Klack. Hand über Hand holst du den Fang deines Lebens ein.
          - with: magnet
            en: Right idea, two yards short. It needs something to hang from.
            de: Richtiger Gedanke, zwei Meter zu kurz. Man müsste ihn an etwas hinablassen.
          - do: open, move, pull, take
            en: It was set here to outlast the house.
            de: Es wurde eingebaut, um das Haus zu überdauern.
      sunk:
        name: the main fuse, caps, porcelain / die Hauptsicherung, Kappen, Porzellan
        if: not found fuse
        en: White porcelain with iron caps, two yards down. The water carried it there on its way out.
        de: Weißes Porzellan mit Kappen aus Eisen, zwei Meter tief. Das ablaufende Wasser hat sie dorthin gespült.
        refuse:
          en: That does not get through the bars and back with a fuse. But the caps are iron.
          de: Damit bekommst du sie nicht durch die Stäbe herauf. Aber die Kappen sind aus Eisen.
        on:
          - with: line
            do: take
            then: lose line, give fuse
            en: You lower away. Clack. Hand over hand you bring up the catch of your life.
            de: Du lässt die Schnur hinab. Klack. Hand über Hand holst du den Fang deines Lebens ein.
          - with: magnet
            en: Right idea, two yards short. It needs something to hang from.
            de: Richtiger Gedanke, zwei Meter zu kurz. Man müsste ihn an etwas hinablassen.
          - do: take
            en: Your arm is a yard and a half too short.
            de: Dein Arm ist anderthalb Meter zu kurz.
      steps:
        name: the steps, stairs / die Stufen (pl), Treppe
        leads: up
        en: Green and treacherous.
        de: Grün und tückisch.
      boat:
        name: the boat, ship, steamer / das Schiffchen, Schiff, Boot, Dampfer
        en: A tin steamer. “Lotte Line. Cellar cruises, 1 mark.”
        de: Ein Blechdampfer. „Reederei Lotte. Kellerrundfahrt 1 Mark.“

  wine:
    name: the wine cellar / der Weinkeller
    music: cellar.ogg
    dark: not running
    en: >-
      Two thousand [bottles] are failing to mature. Among the racks stands a great [barrel]. The [cellar] is to the
      east.
    de: >-
      Zweitausend [Flaschen] reifen hier nicht. Zwischen den Regalen steht ein großes [Fass]. Im Osten liegt der
      [Keller].
    more:
      en: A [spider] has had time to get its web exactly right.
      de: Eine [Spinne] hat Zeit gehabt, ihr Netz wirklich gut hinzubekommen.
    exits: {east: cellar}
    scenery:
      bottles:
        name: >-
          the bottles (pl), racks, wine, wedding, Riesling, 1902 / die Flaschen (pl), Regale, Wein, Weinregal,
          Hochzeitswein, Riesling, 1902
        text:
          - en: Sorted by year. One could hide anything here, and it would take a week to find without knowing where.
            de: Nach Jahrgängen geordnet. Hier ließe sich alles verstecken, und wer nicht weiß, wo, sucht eine Woche.
          - if: decoded, not found switch_key
            en: >-
              But you do know: behind the wedding wine.
            de: >-
              Aber du weißt es ja: hinter dem Hochzeitswein.
        on:
          - do: search, move, take, pull
            if: decoded, not found switch_key
            then: give switch_key
            en: 1902, Riesling, one bottle left. Behind it, wrapped in a napkin, lies a key with an ebonite grip.
            de: >-
              1902, Riesling, eine Flasche ist noch da. Dahinter liegt, in eine Serviette gewickelt, ein Schlüssel mit
              Hartgummigriff.
          - do: search, move, pull
            if: not decoded
            en: You look behind a dozen and find a dozen patches of wall. You would need to be told where.
            de: Du schaust hinter ein Dutzend und findest ein Dutzend Mal Wand. Man müsste wissen, wo.
          - do: taste, open, take
            en: Not on duty.
            de: Nicht im Dienst.
      barrel:
        name: the barrel, cask, tap / das Fass, Hahn
        en: >-
          Chalked on it: “For our golden wedding.”
        de: >-
          Mit Kreide steht darauf: „Für die Goldene.“
        on:
          - do: knock
            en: Full.
            de: Voll.
      spider:
        name: the spider, web, cobweb / die Spinne, Spinnennetz
        en: It is now working on the ornaments.
        de: Sie sitzt inzwischen an den Verzierungen.
