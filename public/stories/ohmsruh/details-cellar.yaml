details:
  cellar:
    mentions: generator / Takt, Aggregats
  cellar.bulb:
    mentions: watts, courtesy / Watt, Unterstützung
    on:
      - do: take, turn
        en: It is doing its best, and it is hot.
        de: Sie gibt ihr Bestes, und sie ist heiß.
  cellar.cables:
    mentions: fault, arm / Defekt
    on:
      - do: take, cut, pull
        en: They are the one thing here that needs nothing done to it.
        de: Sie sind das Einzige hier, woran nichts zu tun ist.
      - do: under, behind
        en: A clip every twelve inches. You measure. Exactly twelve.
        de: Alle dreißig Zentimeter eine Schelle. Du misst nach. Genau dreißig.
  cellar.steps:
    also: top / -
    mentions: >-
      - / Werfen
    parts:
      - name: the print, galosh, footprint / der Abdruck, Galosche
        en: A lady’s size. She had a good follow-through.
        de: Damengröße. Sie hat ordentlich durchgezogen.
  cellar.water:
    also: white / Weißes
    mentions: tap / Leitung
    on:
      - do: take, taste
        en: By the handful it would take until spring.
        de: Mit der hohlen Hand dauert das bis zum Frühjahr.
      - do: under, search
        en: Something white, a long way down. The water will have to go first.
        de: Etwas Weißes, sehr tief unten. Erst muss das Wasser weg.
    parts:
      - name: the duckweed / die Entengrütze
        en: It has come from the pond and is making the best of it.
        de: Sie kommt aus dem Teich und macht das Beste daraus.
        on:
          - do: take
            en: It comes along without being asked, on your sleeve.
            de: Sie kommt ungefragt mit, an deinem Ärmel.

  pump:
    mentions: sides, charge / Seiten, Aufklärung, Aufsicht
  pump.pipes:
    also: hot, cold, soda / Warm, Kalt, Selters, Aufschrift
    on:
      - do: under, behind
        en: More pipes. One goes round in a circle.
        de: Weitere Rohre. Eines führt im Kreis.
      - do: take, open, turn
        en: That is plumbing. You have your pride.
        de: Das ist Klempnerei. Man hat seinen Stolz.
    parts:
      - name: the surprise / die Überraschung
        en: The pipe is warm, and goes to the guest bathroom.
        de: Das Rohr ist warm und führt ins Gästebad.
  pump.valve:
    mentions: violets / Veilchen
    on:
      - do: take
        en: Half the house is hanging from it.
        de: Daran hängt das halbe Haus.
      - do: under, behind, search
        en: A puddle. Nothing has fallen into it.
        de: Eine Pfütze. Hineingefallen ist nichts.
  pump.diagram:
    also: arrow / Pfeil
    mentions: river, sluice, way / Fluss, Entleeren, Schieber
    on:
      - do: take, behind
        en: It is cemented on. You will have to remember three things.
        de: Es ist einzementiert. Du wirst dir drei Dinge merken müssen.
  pump.toad:
    on:
      - do: take, touch, move
        en: It looks at you until you stop.
        de: Sie sieht dich an, bis du es lässt.
      - do: under, behind
        en: That is between the toad and the floor.
        de: Das geht nur die Kröte und den Boden etwas an.

  vault.mud:
    mentions: cream carpet material / Läufer, Pantoffeln
    on:
      - do: search, under
        en: You find a great deal of mud.
        de: Du findest sehr viel Schlamm.
      - do: take
        en: You are taking quite enough with you.
        de: Du nimmst schon genug davon mit.
  vault.grating:
    also: bronze / Bronze
    on:
      - do: under, behind, search
        if: not found fuse
        en: The [main fuse], two yards down.
        de: Die [Hauptsicherung], zwei Meter tiefer.
      - do: under, behind, search
        en: The shaft, with a fuse-shaped dent in its mud.
        de: Der Schacht, mit einer sicherungsförmigen Delle im Schlamm.
  vault.sunk:
    also: iron / Eisen
    mentions: water, way / Wasser
  vault.boat:
    also: tin / Blechdampfer
    mentions: line, cruises, mark / Reederei, Kellerrundfahrt, Mark, Grund
    on:
      - do: take, move
        en: Salvage would be charged to you.
        de: Die Bergung würde man dir in Rechnung stellen.
      - do: under, search
        en: No passengers. The line has had a thin year.
        de: Keine Passagiere. Die Reederei hatte ein mageres Jahr.

  wine.bottles:
    also: >-
      - / Jahrgängen
  wine.barrel:
    also: chalk / Kreide
    mentions: golden / Goldene
    on:
      - do: take, move, open, taste
        en: It is not due until 1952.
        de: Es ist erst 1952 fällig.
      - do: under, behind
        en: Two glasses, upside down, ready.
        de: Zwei Gläser, umgedreht, griffbereit.
  wine.spider:
    on:
      - do: take, touch, clean
        en: Not so near the end.
        de: Nicht so kurz vor der Fertigstellung.
    parts:
      - name: the web, cobweb, ornaments / das Spinnennetz, Netz, Verzierungen
        en: It has a border, a monogram and, on the north side, the beginnings of a balcony.
        de: Es hat eine Bordüre, ein Monogramm und an der Nordseite den Ansatz eines Balkons.
        on:
          - do: take, touch, clean, break
            en: Sixty-one years of work. You breathe in the other direction.
            de: Einundsechzig Jahre Arbeit. Du atmest in die andere Richtung.

  switchroom:
    mentions: altar, draught, cold / Altar, Durchzug, Kälte
    parts:
      - name: the stool / der Hocker
        en: Three legs, on glass feet. Nobody has sat on it; that would be a break.
        de: Drei Beine auf Glasfüßen. Gesessen hat darauf niemand, das wäre ja eine Pause.
        on:
          - do: take, sit
            en: The logbook has it.
            de: Den hat das Dienstbuch.
          - do: under
            en: A chalk mark, to show where the stool goes.
            de: Ein Kreidestrich, der zeigt, wo der Hocker hingehört.
  switchroom.board:
    mentions: rule / Heulen
    on:
      - do: behind, under
        en: It is just as beautiful at the back, where nobody would ever look.
        de: Hinten ist sie genauso schön, wo nie jemand hinsieht.
      - do: take
        en: You do think about where it could go at home.
        de: Du überlegst tatsächlich, wo sie zu Hause hinpassen würde.
    parts:
      - name: the copper / das Kupfer
        en: Bars as broad as a ruler, polished, at the height of a careless elbow.
        de: Schienen, breit wie Lineale, poliert, genau in Ellbogenhöhe.
        on:
          - do: take, touch
            en: You have not reached your age by touching things like that.
            de: Du bist nicht so alt geworden, weil du so etwas anfasst.
  switchroom.meter:
    also: reading / Stand
    mentions: charges / Grundgebühr, Post
    on:
      - do: take, open, behind, turn
        en: It is sealed, and you of all people know what that means.
        de: Er ist verplombt, und gerade du weißt, was das heißt.
  switchroom.holder:
    mentions: trace, soot / Spur, Ruß
    on:
      - do: take
        en: It is the one part of the circuit that nobody has carried off.
        de: Sie ist das einzige Teil im Stromkreis, das noch niemand weggetragen hat.
  switchroom.switch:
    also: position / Stellung
    mentions: forearm / Unterarm
    on:
      - do: take
        en: It is meant to be thrown, but not like that.
        de: Er lässt sich umlegen, aber nicht mitnehmen.
  switchroom.logbook:
    also: line / Zeile
    mentions: lady, fault, speed, job / Ort, Dame, Störung, Vorgang, Ablösung, Nov
    on:
      - do: take
        en: The logbook stays with the installation. Page one says so.
        de: Das Dienstbuch bleibt bei der Anlage. Das steht auf Seite eins.
      - do: under
        en: The stool.
        de: Der Hocker.
