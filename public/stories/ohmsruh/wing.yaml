rooms:
  ballroom:
    name: the ballroom / der Ballsaal, Saal, Ostflügel
    music: waltz.ogg
    art: |2
            _|_
        \__/ | \__/
         \___|___/
         '  ' '  '
    en: >-
      Light, everywhere, doubled in the [mirrors]. [Confetti] hangs in the air. An [orchestrion] fills the far wall, and
      beside it a [spiral stair] leads up. The [veranda] is to the south, the [hall] to the west.
    de: >-
      Licht, überall, und in den [Spiegeln] noch einmal. [Konfetti] hängt in der Luft. Die Stirnwand füllt ein
      [Orchestrion], daneben führt eine [Wendeltreppe] hinauf. Im Süden liegt die [Veranda], im Westen die [Halle].
    more:
      en: A [track] has been worn into the dance floor.
      de: Quer über die Tanzfläche zieht sich eine ausgetretene [Spur].
    exits: {west: hall, south: veranda, up: tower}
    on:
      - do: sing
        label: Dance / Tanzen
        en: >-
          You take a few turns in your slippers. It does the floor a world of good. But you are not the couple that this
          room is waiting for.
        de: >-
          Du drehst ein paar Runden in deinen Pantoffeln. Dem Boden tut das sehr gut. Aber du bist nicht das Paar, auf
          das dieser Saal wartet.
    arrive:
      - if: not started waltz
        then: start waltz
        en: It occurs to you that a certain letter has still not been delivered.
        de: Dir fällt ein, dass ein gewisser Brief noch immer nicht zugestellt ist.
    scenery:
      mirrors:
        name: the mirrors, light / die Spiegel (pl), Licht
        en: They show an endless row of ballrooms, and it is thirteen minutes to twelve in all of them.
        de: Sie zeigen eine endlose Reihe von Ballsälen, und in allen ist es dreizehn vor zwölf.
      confetti:
        name: the confetti / das Konfetti
        en: Silver. She has been through it so often that it has formed lanes.
        de: Silbern. Sie ist so oft hindurchgegangen, dass sich Gassen gebildet haben.
      track:
        name: the track, dance, floor / die Spur, Tanzfläche
        en: It leads to the veranda door, stops just short, and comes back.
        de: Sie führt zur Verandatür, hört kurz davor auf und kommt wieder zurück.
      stair:
        name: the spiral stair, stairs, staircase / die Wendeltreppe
        leads: up
        en: All the clock wires of the house climb it together.
        de: Sämtliche Uhrendrähte des Hauses steigen hier gemeinsam hinauf.
      orchestrion:
        name: the orchestrion, machine, spindle, organ / das Orchestrion, Maschine, Walze, Orgel, Musikautomat
        text:
          - en: Three violins, a piano and a drum in a walnut wardrobe. It takes its beat from the master clock.
            de: >-
              Drei Geigen, ein Klavier und eine Trommel in einem Nussbaumschrank. Den Takt bezieht es von der Mutteruhr.
          - if: not music
            en: The spindle is bare. Someone took the music roll out in mid-bar.
            de: Die Walze ist leer. Jemand hat mitten im Takt die Notenrolle herausgenommen.
        on:
          - with: roll
            do: put, play
            then: lose roll, set music
            en: You thread the paper and wind it on to the crease. The bows rise, and wait for the next second.
            de: >-
              Du fädelst das Papier ein und spulst bis zum Knick vor. Die Bögen heben sich und warten auf die nächste
              Sekunde.
          - do: play, start, use
            text:
              - if: not music
                en: It has nothing to play.
                de: Es hat nichts zu spielen.
              - en: Music takes time, and that comes from upstairs.
                de: Musik braucht Zeit, und die kommt von oben.

  veranda:
    name: the veranda, terrace / die Veranda, Terrasse
    music: waltz.ogg
    en: >-
      Two wicker [chairs] face the [horizon], where the sun would come up. A [telephone] stands on a little table. The
      [ballroom] is to the north.
    de: >-
      Zwei [Korbstühle] schauen zum [Horizont], dorthin, wo die Sonne aufginge. Auf einem Tischchen steht ein [Telefon].
      Im Norden liegt der [Ballsaal].
    more:
      en: >-
        The [garden] lies below you, every drop of rain in its place. It would be hard to think of a better night to be
        stuck with.
      de: >-
        Unter dir liegt der [Garten], jeder Tropfen an seinem Platz. Wenn man schon mit einer Nacht auskommen muss, gibt
        es schlechtere.
    exits: {north: ballroom}
    scenery:
      chairs:
        name: the chairs, wicker / die Korbstühle (pl), Stuhl, Korbstuhl
        en: The second has a cushion on it, plumped up and ready.
        de: Auf dem zweiten liegt ein Kissen, frisch aufgeschüttelt.
      horizon:
        name: the horizon, sun, sky / der Horizont, Sonne, Himmel
        en: Seven hours and forty minutes away, as it has been all along.
        de: Noch sieben Stunden und vierzig Minuten, wie die ganze Zeit schon.
      garden:
        name: the garden, roses / der Garten, Rosen
        en: >-
          The roses have been cut back for the winter. He did it himself, he says, on the eighth, and he would quite
          like to know whether he overdid it.
        de: >-
          Die Rosen sind für den Winter zurückgeschnitten. Das hat er selbst gemacht, am Achten, und er wüsste schon
          gern, ob er es übertrieben hat.
      phone:
        name: the telephone, phone / das Telefon
        en: On the pad beside it is the number of the electricity works, and “They say someone is on the way.”
        de: >-
          Auf dem Block daneben steht die Nummer des Elektrizitätswerks und: „Es kommt gleich jemand.“
        on:
          - do: ring, use, take, dial
            label: Ring the works / Im Werk anrufen
            en: >-
              “Electricity works, night desk,” says a young man, a very long way off. You tell him that you are on site.
              “Already?” he says. “I’ve only just put the slip on the cabinet.” There is a small slithering noise. “Oh,”
              he says. “Never mind.”
            de: >-
              „Elektrizitätswerk, Nachtschalter“, meldet sich ein junger Mann, von sehr weit her. Du sagst, du seist
              jetzt vor Ort. „Schon?“, sagt er. „Ich hab den Zettel doch eben erst auf den Schrank gelegt.“ Man hört
              etwas rutschen. „Hoppla“, sagt er. „Na, egal.“

  tower:
    name: the clock tower / der Uhrturm, Turmzimmer
    music: tower.ogg
    art: |2
         .-------.
        /  \ |    \
       | 9  \|   3 |
       |     o     |
        \    6    /
         '-------'
    en: >-
      The [master clock] stands in the middle of the room, humming with current, its [pendulum] held far out to one side
      by a catch. The catch has a [lever]. The [spiral stair] leads down.
    de: >-
      Mitten im Raum steht die [Mutteruhr] und summt vor Strom. Eine Sperrklinke hält ihr [Pendel] weit zur Seite
      ausgelenkt. Die Klinke hat einen [Hebel]. Die [Wendeltreppe] führt hinunter.
    more:
      en: A [warning] is screwed to the case.
      de: Ans Gehäuse ist eine [Warnung] geschraubt.
    exits: {down: ballroom}
    scenery:
      clock:
        name: the master clock, case, works / die Mutteruhr, Gehäuse, Uhrwerk
        en: >-
          It is smaller than you expected. Behind the glass a second is ready to drop, like water from a tap. The
          [lever] would let it. There is a [warning] on the case.
        de: >-
          Sie ist kleiner, als du dachtest. Hinter dem Glas hängt eine Sekunde wie ein Tropfen am Hahn. Der [Hebel]
          würde sie fallen lassen. Am Gehäuse steht eine [Warnung].
        on:
          - with: seal
            do: seal
            en: The place for a seal would be the [lever].
            de: Eine Plombe gehört, wenn schon, an den [Hebel].
          - do: start, use, wind, repair
            en: It lacks nothing. It is only waiting for the [lever].
            de: Ihr fehlt nichts. Sie wartet nur auf den [Hebel].
      pendulum:
        name: the pendulum / das Pendel
        en: It has said tick. It has been meaning to say the other thing for sixty-one years.
        de: Tick hat es gesagt. Das andere liegt ihm seit einundsechzig Jahren auf der Zunge.
        on:
          - do: push, move, pull, start
            en: The catch holds it. That is what the [lever] is for.
            de: Die Klinke hält es fest. Dafür ist der [Hebel] da.
      warning:
        name: the warning, sign, plate / die Warnung, Schild
        en: >-
          “After a long stoppage the clock will make up the arrears all at once, unless it is given a beat to go by.
          Three-four time is best. Warn the household.”
        de: >-
          „Nach längerem Stillstand holt die Uhr das Versäumte auf einen Schlag nach, sofern ihr niemand den Takt
          vorgibt. Am besten Dreiviertel, getanzt. Hausbewohner vorher verständigen.“
      stair:
        name: the spiral stair, stairs, staircase / die Wendeltreppe
        leads: down
        en: Light comes up it from the ballroom.
        de: Aus dem Ballsaal scheint Licht herauf.
      lever:
        name: the lever, catch, eye / der Hebel, Klinke, Sperrklinke, Öse
        en: >-
          Pull it, and time goes on. It also has a little eye, through which it could be sealed for good. Either would
          finish the job.
        de: >-
          Zieht man ihn, geht die Zeit weiter. Er hat auch eine kleine Öse, an der man ihn für immer verplomben könnte.
          Erledigt wäre der Auftrag so oder so.
        on:
          - with: seal
            do: seal, close, put
            then: lose seal, set sealed
            en: You thread the wire through the eye and squeeze the lead shut with your teeth.
            de: Du fädelst den Draht durch die Öse und beißt das Blei zusammen.
          - do: pull, push, use, move, start, turn, repair
            if: consent, music
            then: set ticking
            en: >-
              “Ready!” calls Balthasar from below. “No,” says Adele. “Go on.” You pull the lever.

              Tock.
            de: >-
              „Fertig!“, ruft Balthasar von unten. „Nein“, sagt Adele. „Machen Sie schon.“ Du ziehst den Hebel.

              Tack.
          - do: pull, push, use, move, start, turn, repair
            if: not warned
            then: set warned
            en: >-
              Your hand is on the lever when the [warning] catches your eye. Nobody downstairs is dancing. If you pull
              again, *sixty-one years will arrive at once*.
            de: >-
              Du hast die Hand schon am Hebel, da fällt dein Blick auf die [Warnung]. Unten tanzt niemand. Wenn du noch
              einmal ziehst, *kommen einundsechzig Jahre auf einmal*.
          - do: pull, push, use, move, start, turn, repair
            then: set ticking
            en: A job is a job. You pull the lever.
            de: Auftrag ist Auftrag. Du ziehst den Hebel.
