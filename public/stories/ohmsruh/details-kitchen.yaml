details:
  passage:
    mentions: effort / Mühe
  passage.board:
    mentions: room / Zimmer
    on:
      - do: behind, open
        en: Thirty wires, each with somebody’s wishes at the other end.
        de: Dreißig Drähte, und an jedem hängt am anderen Ende ein Wunsch.
      - do: take
        en: The staff have often thought of it.
        de: Daran hat das Personal auch schon oft gedacht.
    parts:
      - name: the wad, paper / das Papierkügelchen, Kügelchen
        en: A corner of the menu, chewed. Somebody did not want to be rung for any more.
        de: Eine Ecke der Speisekarte, gekaut. Da wollte jemand nicht mehr gerufen werden.
        on:
          - do: take
            en: The flap would drop, and somebody would have to go.
            de: Dann fiele die Klappe, und jemand müsste hin.
  passage.door:
    also: >-
      - / Spalt
    on:
      - do: under, behind
        en: Cold air, and a smell of pond.
        de: Kalte Luft und ein Geruch nach Teich.
  passage.notice:
    mentions: event, power cut, emergency generator, dumbwaiter / Falle, Stromausfalls, Notstromaggregat, Speiseaufzug
    on:
      - do: take, behind
        en: Six screws. He did not believe in the event, but he believed in screws.
        de: Sechs Schrauben. An den Fall hat er nicht geglaubt, an Schrauben schon.

  kitchen:
    mentions: size, locomotive / Größe, Lokomotive
    parts:
      - name: the table / der Tisch, Küchentisch
        en: Scrubbed white. It has one deep wound, with the knife still in it.
        de: Weiß gescheuert. Er hat eine einzige tiefe Wunde, und das Messer steckt noch.
        on:
          - do: under
            en: An apron, thrown there from some distance.
            de: Eine Schürze, aus einiger Entfernung dorthin geworfen.
          - do: take, move
            en: It has stood up to a cook. It will stand up to you.
            de: Er hat einer Köchin standgehalten. Da hält er auch dir stand.
      - name: the knife, blade / das Messer, Klinge
        en: A carving knife, two inches deep in the table. That is how one gives notice.
        de: Ein Tranchiermesser, fünf Zentimeter tief im Tisch. So kündigt man.
        on:
          - do: take, cut, turn
            en: It does not budge. Whoever draws it will be the rightful cook of this house.
            de: Es rührt sich nicht. Wer es herauszieht, wird die rechtmäßige Köchin dieses Hauses.
      - name: the apron / die Schürze
        en: The strings are still tied. She must have stepped out of it at speed.
        de: Die Schleife ist noch zu. Sie muss im Gehen herausgestiegen sein.
        on:
          - do: take, wear
            en: That would count as applying for the post.
            de: Das gälte als Bewerbung.
  kitchen.pans:
    mentions: family photograph, size / Familienfoto, Größe
    on:
      - do: take
        en: It would leave a gap in the family.
        de: Das risse eine Lücke in die Familie.
      - do: search, under, behind
        en: All empty, down to the baby.
        de: Alle leer, bis hinunter zum Jüngsten.
  kitchen.range:
    mentions: sheep / Schaf
    on:
      - do: under, behind
        en: A cable as thick as a leg of lamb.
        de: Ein Kabel, dick wie eine Lammkeule.
      - do: take, move
        en: It came by rail.
        de: Er ist mit der Bahn gekommen.
    parts:
      - name: the hotplates (pl), plates / die Platten (pl), Herdplatten
        en: On one of them stands a saucepan with two eggs, which need another minute.
        de: Auf einer steht ein Topf mit zwei Eiern, die noch eine Minute brauchen.
      - name: the eggs (pl) / die Eier (pl), Ei
        en: Soft.
        de: Weich.
        on:
          - do: take, taste
            en: They are not done.
            de: Sie sind noch nicht so weit.
  kitchen.lift:
    also: smell, plate / Schild
    mentions: pea soup / Erbsensuppe
    parts:
      - name: the car, cage / der Korb
        en: Beech, with a rail round it so that the goose does not fall out.
        de: Buche, mit einer Reling, damit die Gans nicht herausfällt.
  kitchen.note:
    mentions: >-
      whisk, spoon, man, works, things, place, cook, Brösel / Quirl, Löffel, Mann, Werk, Sachen, Köchin, Brösel,
      Pantoffeln
    on:
      - do: take, pull
        en: The knife has it. You can read it where it is.
        de: Den hat das Messer. Lesen kannst du ihn auch so.
      - do: under, behind, turn
        en: On the back is a recipe for aspic, for two hundred.
        de: Auf der Rückseite steht ein Rezept für Aspik, für zweihundert Personen.
  kitchen.cake:
    on:
      - do: behind, turn, search
        en: From behind it has been hollowed out, a spoonful at a time.
        de: Von hinten ist sie ausgehöhlt, Löffel für Löffel.
      - do: under
        en: A doily.
        de: Ein Spitzendeckchen.
    parts:
      - name: the sugar couple, husband, wife / das Zuckerpaar, Zuckermann, Zuckerfrau, Paar, Zucker
        en: He is waving. She has both arms round him and her feet well apart.
        de: Er winkt. Sie hält ihn mit beiden Armen und steht sehr fest.
        on:
          - do: take, taste
            en: One does not come between them.
            de: Zwischen die beiden geht man nicht.

  pantry.jars:
    also: rows / -
    mentions: spring / Frühjahr
    on:
      - do: take, open, taste
        en: It is not yet spring. There is no hurry.
        de: Es ist noch nicht Frühjahr. Das eilt nicht.
      - do: behind, under, search
        en: Plums 1924.
        de: Pflaumen 1924.
    parts:
      - name: the shelves (pl), shelf / die Regale (pl)
        en: Edged with paper lace, and sagging with plums.
        de: Mit Papierspitze gesäumt und von Pflaumen gebeugt.
        on:
          - do: behind, under, search
            en: More plums. It must have been a very good tree.
            de: Noch mehr Pflaumen. Es muss ein sehr guter Baum gewesen sein.
  pantry.ice:
    mentions: place / -
    on:
      - do: take, move
        en: A hundredweight, with no handles.
        de: Ein Zentner, ohne Griffe.
      - do: under
        en: The tub, bone dry.
        de: Die Wanne, knochentrocken.
    parts:
      - name: the lobster / der Hummer
        en: It has one claw raised, as though it had a question.
        de: Er hat eine Schere erhoben, als hätte er noch eine Frage.
        on:
          - do: take, taste
            en: He has got off so far, and you will not be the one.
            de: Bisher ist er davongekommen, und an dir soll es nicht liegen.
      - name: the zinc tub / die Zinkwanne, Wanne
        en: It is there to catch the meltwater, and has had nothing to do.
        de: Sie soll das Schmelzwasser auffangen und hat nichts zu tun.
        on:
          - do: take, move
            en: Not with the ice in it.
            de: Nicht mit dem Eis darin.
  pantry.frozen:
    mentions: property, electricity works / Eigentum, Elektrizitätswerks
  pantry.trap:
    on:
      - do: take, move
        en: It is an occupied dwelling.
        de: Das ist bewohnter Wohnraum.
      - do: under, behind
        en: The mouse keeps its coal there.
        de: Dort hat die Maus ihren Kohlenkeller.
    parts:
      - name: the mouse / die Maus
        en: It has hung a scrap of cheesecloth over the contacts, as a curtain.
        de: Sie hat ein Stück Käseleinen vor die Kontakte gehängt, als Gardine.
        on:
          - do: take, touch, talk
            en: It is not at home to callers.
            de: Sie empfängt nicht.
      - name: the cheese / der Käse
        en: It came with the flat.
        de: Der gehörte zur Wohnung.
        on:
          - do: take, taste
            en: The mouse is saving it.
            de: Den hebt die Maus sich auf.
