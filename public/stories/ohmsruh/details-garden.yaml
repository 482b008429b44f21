details:
  yard:
    mentions: way / -
    parts:
      - name: the rain, drops / der Regen, Tropfen
        en: It hangs here as it does at the front, only less tidily.
        de: Er hängt hier genauso wie vorn, nur weniger ordentlich.
        on:
          - do: take, touch
            en: You have plenty on you already.
            de: Du hast schon reichlich davon an dir.
      - name: the house, villa / das Haus, Villa
        en: At the back he ran out of styles and used brick.
        de: Hinten sind ihm die Baustile ausgegangen, da hat er Ziegel genommen.
  yard.cobbles:
    mentions: height, child / Kinderhöhe
    on:
      - do: take, under
        en: Under the cobbles, sand. You have dug up enough streets to know.
        de: Unter dem Pflaster liegt Sand. Du hast genug Straßen aufgegraben.
    parts:
      - name: the path / der Trampelpfad, Pfad
        en: It runs from the house to the coach house. On the way back somebody was carrying something heavy.
        de: Er führt vom Haus zur Remise. Auf dem Rückweg hat jemand schwer getragen.
  yard.well:
    mentions: pump / Pumpe
    on:
      - do: search, open, enter, under
        en: Through a crack in the boards you see a long way down to nothing that concerns you.
        de: Durch eine Ritze zwischen den Brettern siehst du tief hinab auf nichts, was dich angeht.
    parts:
      - name: the boards (pl), planks / die Bretter (pl), Brettern
        en: Nailed down by someone who had a child in the house.
        de: Festgenagelt von jemandem, der ein Kind im Haus hat.
        on:
          - do: take, open, break, under
            en: They are there for a reason, and the nails agree.
            de: Die liegen da aus gutem Grund, und die Nägel sehen das auch so.
      - name: the windlass / die Winde
        en: An oak roller on a square shaft. It has not wound anything up for years.
        de: Eine Eichenwalze auf einer Vierkantwelle. Hochgezogen hat sie seit Jahren nichts.
      - name: the rope, bucket / das Seil, Eimer
        en: Rope and bucket are under the boards, in retirement.
        de: Seil und Eimer sind unter den Brettern, im Ruhestand.
        on:
          - do: take
            en: They were nailed in with the well.
            de: Die sind mit dem Brunnen vernagelt worden.
  yard.stuck:
    also: square socket / Vierkant
    mentions: arrangement, drop / Festes, Schmierung
  yard.bat:
    mentions: life, best night / Lebens
    on:
      - do: take, touch
        en: It is out of reach, and busy.
        de: Sie ist außer Reichweite und hat zu tun.
    parts:
      - name: the moth / der Falter, Motte
        en: It has not looked round, and that is the secret.
        de: Er hat sich nicht umgedreht, das ist das ganze Geheimnis.
        on:
          - do: take
            en: The bat saw it first.
            de: Die Fledermaus war zuerst da.

  coach:
    mentions: can / Kanne
  coach.generator:
    also: gold / -
    on:
      - do: under, behind
        en: A drip tray, and a cable that sets off for the cellar.
        de: Ein Tropfblech und ein Kabel, das sich in Richtung Keller davonmacht.
      - do: take, move, push
        en: It is bolted to the floor, or it would walk.
        de: Es ist am Boden verschraubt, sonst würde es wandern.
    parts:
      - name: the cylinder / der Zylinder
        en: As big as a milk churn, and sound.
        de: Groß wie eine Milchkanne und kerngesund.
      - name: the paint, lines / der Lack, Goldlinien
        en: Lined by hand, for a machine that was never meant to be needed.
        de: Von Hand liniert, für eine Maschine, die nie gebraucht werden sollte.
  coach.car:
    also: seat / Rücksitz
    mentions: range, electricity / Strom
    on:
      - do: under
        en: No oil stain. You find that unnatural.
        de: Kein Ölfleck. Das findest du unnatürlich.
      - do: behind
        en: The cable, on a drum.
        de: Das Kabel, auf einer Trommel.
    parts:
      - name: the cable / das Kabel
        en: Forty yards. That gets you to the gate, but not through it.
        de: Vierzig Meter. Das reicht bis ans Tor, aber nicht hindurch.
        on:
          - do: take, cut
            en: It is as stiff as a pipe, and part of the car.
            de: Es ist steif wie ein Rohr und gehört zum Wagen.
      - name: the sheet, shroud, tarpaulin / die Plane
        en: Tailored, with pockets for the headlamps.
        de: Maßgeschneidert, mit Taschen für die Scheinwerfer.
      - name: the road map, Italy, Venice / die Straßenkarte, Karte, Italien, Venedig
        en: The route is marked, with a cross for every socket.
        de: Die Strecke ist eingezeichnet, mit einem Kreuz für jede Steckdose.
        on:
          - do: take
            en: They may still want it.
            de: Vielleicht wird sie noch gebraucht.
  coach.slate:
    mentions: chauffeur, Baden road, Madam's, well / Chauffeur, Fahrt, Baden, Frau, Brunnen
    on:
      - do: take, behind
        en: On the back he has kept the score of a game against himself. You hang it up again.
        de: Hinten hat er den Stand einer Partie gegen sich selbst notiert. Du hängst sie wieder hin.
  coach.bench:
    also: crayon / Buntstift
    mentions: stock, floor / Lager, Stock
    on:
      - do: under, search, behind
        en: Every tool has its outline painted on the board. Only the outlines are left.
        de: Jedes Werkzeug hat seinen aufgemalten Umriss. Nur die Umrisse sind noch da.
    parts:
      - name: the receipt / die Quittung
        en: “1 can petrol, taken into stock. Lotte, nursery, first floor.” It is numbered 3,106.
        de: „1 Kanne Benzin, auf Lager genommen. Lotte, Kinderzimmer, erster Stock.“ Sie trägt die Nummer 3106.
        on:
          - do: take
            en: It is made out to the chauffeur.
            de: Sie ist auf den Chauffeur ausgestellt.

  greenhouse:
    parts:
      - name: the pots (pl), flowerpots / die Töpfe (pl), Blumentöpfe
        en: Experiments 1 to 211. Most of them are earth.
        de: Die Versuche 1 bis 211. Die meisten bestehen aus Erde.
        on:
          - do: under, behind, search
            en: A woodlouse, in the control group.
            de: Eine Assel aus der Kontrollgruppe.
          - do: take
            en: That would spoil the series.
            de: Das verdürbe die Versuchsreihe.
  greenhouse.panes:
    on:
      - do: behind
        en: Rain, waiting to be let in.
        de: Regen, der darauf wartet, hereingelassen zu werden.
      - do: take, open
        en: The putty has not had time to crumble.
        de: Der Kitt hatte keine Zeit zu bröckeln.
    parts:
      - name: the moon / der Mond
        en: Nearly full. Nobody has been on this one yet.
        de: Fast voll. Auf diesem ist noch niemand gewesen.
        on:
          - do: take
            en: It is outside your supply area.
            de: Er liegt außerhalb deines Versorgungsgebiets.
      - name: the mark / der Rand
        en: A pale ring, as from a glass on a table.
        de: Ein blasser Ring, wie von einem Glas auf dem Tisch.
  greenhouse.palm:
    mentions: respite / Begriff, Aufschub
    on:
      - do: under, behind
        en: The [carnations], glad of the shade.
        de: Die [Nelken], dankbar für den Schatten.
      - do: take, enter
        en: It is at full stretch as it is.
        de: Sie ist ohnehin schon aufs Äußerste gespannt.
    parts:
      - name: the roof / das Dach
        en: Glass, with a finger’s breadth to spare.
        de: Glas, mit einem Fingerbreit Luft.
  greenhouse.bed:
    also: blooms / Blüten
    mentions: fencing wire / Zaundraht
    on:
      - do: under, behind, search
        en: Earth, properly earthed.
        de: Erde, vorschriftsmäßig geerdet.
    parts:
      - name: the trellis / das Spalier, Schwachstromspalier
        en: Four volts, to encourage them. It has made them hard.
        de: Vier Volt, zur Ermunterung. Es hat sie hart gemacht.
        on:
          - do: take
            en: The carnations will not give it up.
            de: Die Nelken geben es nicht her.
  greenhouse.cactus:
    mentions: experiment, result / Versuch, Eile, Ergebnis
    on:
      - do: take, touch
        en: It has only the one answer, but it has it all over.
        de: Er hat nur eine Antwort, die aber rundherum.
    parts:
      - name: the wires (pl) / die Kabel (pl), Drähte
        en: Clipped to two spines, the right way round. The fault lies with the cactus.
        de: An zwei Stacheln geklemmt, richtig gepolt. Es liegt am Kaktus.
        on:
          - do: take
            en: The experiment is still running.
            de: Der Versuch läuft noch.

  pond.bench:
    on:
      - do: under, behind
        en: Three hollows in the turf, each the size of a knee.
        de: Drei Mulden im Rasen, jede so groß wie ein Knie.
      - do: take, move
        en: It marks the spot. Anywhere else it would be a bench.
        de: Sie kennzeichnet die Stelle. Woanders wäre sie eine Bank.
  pond.water:
    mentions: guests, luck, arm, money / Gäste, Glück, Arm, Geld
    on:
      - do: take, taste
        en: You have some in your socks already.
        de: Du hast schon welches in den Socken.
      - do: under, search
        if: not pond_fished
        en: Mud, and on the mud the [coins].
        de: Schlamm, und auf dem Schlamm die [Münzen].
      - do: under, search
        en: Only mud now.
        de: Nur noch Schlamm.
  pond.coins:
    also: >-
      - / Stück
    mentions: reach / Reichweite
  pond.willow:
    on:
      - do: under
        en: The [bench].
        de: Die [Bank].
      - do: behind
        en: The rough draft of the heart.
        de: Der erste Entwurf für das Herz.
      - do: take, enter, cut
        en: It has enough to weep about.
        de: Sie hat schon genug zu trauern.
    parts:
      - name: the heart, dimensions, carving / das Herz, Bemaßung
        en: >-
          “A + B”, 140 by 120 millimetres. Under “Tolerance” she has added: “Considerable.”
        de: >-
          „A + B“, 140 mal 120 Millimeter. Bei „Toleranz“ hat sie ergänzt: „Erheblich.“
  pond.sluice:
    also: >-
      - / Teichwasser
    mentions: evening dress / Abendkleid
    on:
      - do: under, behind, search
        en: The mouth of the pipe, wide enough for a good deal of pond.
        de: Die Mündung des Rohrs, weit genug für eine Menge Teich.
      - do: take
        en: It is set in the bank. Only the lever moves.
        de: Er ist ins Ufer gemauert. Nur der Hebel bewegt sich.
    parts:
      - name: the thread / der Faden
        en: Silver lamé. It is not what the gardener wears.
        de: Silberlamé. So etwas trägt der Gärtner nicht.
        on:
          - do: take
            en: You leave it. You are not from the police.
            de: Du lässt ihn hängen. Du bist nicht von der Polizei.
  pond.carp:
    also: leap, look, top / Sprungs, Punkt
    on:
      - do: take, touch
        en: It would be unsporting.
        de: Das wäre unsportlich.
      - do: under
        en: A hole in the water, carp-shaped.
        de: Ein Loch im Wasser, in Karpfenform.
