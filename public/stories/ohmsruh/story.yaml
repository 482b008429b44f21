# A small story that uses every mechanic once.
story:
  id: shed
  version: 1
  name: The Shed / Der Schuppen
  start: yard
  quest: bell
  art: |
    /\
    ||
  en: The bell has not rung for years.
  de: Die Glocke hat seit Jahren nicht geläutet.
rooms:
  yard:
    name: the yard / der Hof
    music: yard.ogg
    en: A [door] leads [north] to the [shed]. A [mat] lies before it, among weeds.
    de: Eine [Tür] führt nach [Norden] in den [Schuppen]. Davor liegt eine [Matte] im Unkraut.
    more:
      en: The [lane] is to the east.
      de: Im Osten liegt die [Gasse].
    exits:
      north: {to: shed, if: open, en: The door is locked., de: Die Tür ist abgeschlossen.}
      east: lane
    scenery:
      door:
        name: the door / die Tür
        leads: north
        en: It has an iron lock.
        de: Sie hat ein eisernes Schloss.
        on:
          - {with: iron_key, do: unlock, then: "set open, lose iron_key", en: The lock gives., de: Das Schloss gibt nach.}
      mat:
        name: the mat / die Matte
        en: It bulges. Woven into it is the number 42.
        de: Sie hat eine Beule. Eingewebt ist die Zahl 42.
        on:
          - {do: "move, search", if: not moved, then: "set moved, earn 2", en: Two coins., de: Zwei Münzen.}
  lane:
    name: the lane / die Gasse
    en: Cobbles.
    de: Kopfsteinpflaster.
    exits: {west: yard}
  shed:
    name: the shed / der Schuppen
    en: A [box] stands beside the steps [down].
    de: Eine [Kiste] steht neben den Stufen nach [unten].
    exits: {south: yard, down: pit}
    scenery:
      box:
        name: the box / die Kiste
        en: It has a number lock.
        de: Sie hat ein Zahlenschloss.
        code:
          kind: number
          answer: 4 2
          flag: box_open
          then: give note
          wrong: {en: It stays shut., de: Sie bleibt zu.}
          en: It opens.
          de: Sie geht auf.
  pit:
    name: the pit / die Grube
    dark: always
    en: Here hang the [chimes]. *Mind your head.*
    de: Hier hängt das [Glockenspiel]. *Kopf einziehen.*
    exits: {up: shed}
    scenery:
      chimes:
        name: the chimes (pl) / das Glockenspiel
        en: Three bells.
        de: Drei Glocken.
        code:
          kind: melody
          keys: [C / C, E / E, B / H]
          answer: C B E
          flag: rung
          if: decoded
          blocked: {en: You know no tune., de: Du kennst keine Melodie.}
          wrong: {en: It jars., de: Das klingt schief.}
          en: It rings out.
          de: Es klingt weit.
items:
  iron_key: {name: the iron key / der eiserne Schlüssel, in: lane, en: Heavy., de: Schwer.}
  tin_key: {name: the tin key / der blecherne Schlüssel, in: lane, en: A toy., de: Ein Spielzeug.}
  matches: {name: the matches (pl) / die Streichhölzer (pl), en: Dry., de: Trocken.}
  candle:
    name: the candle / die Kerze
    in: yard
    en: Unlit.
    de: Sie brennt nicht.
    on:
      - {with: matches, do: light, then: "lose candle, give flame", en: It catches., de: Der Docht fängt Feuer.}
  flame: {name: the lit candle / die brennende Kerze, light: true, en: It burns., de: Sie brennt.}
  note:
    name: the note / der Zettel
    en: It is signed "plus three".
    de: Er ist mit „plus drei“ unterschrieben.
    code:
      kind: cipher
      answer: 3
      flag: decoded
      secret: {en: Play C B E., de: Spiel C H E schön.}
      wrong: {en: Nonsense., de: Unsinn.}
      en: So that is the tune.
      de: Das also ist die Melodie.
people:
  pedlar:
    name: the pedlar / die Händlerin
    in: lane
    en: She carries a tray.
    de: Sie trägt einen Bauchladen.
    greet: {en: "A [pedlar] nods.", de: "Eine [Händlerin] nickt."}
    refuse: {en: She has one already., de: So etwas hat sie schon.}
    on:
      - {do: talk, if: not met, then: set met, en: Good evening., de: Guten Abend.}
      - {do: talk, en: You again., de: Du schon wieder.}
      - {with: tin_key, then: "lose tin_key, set kind", en: She smiles., de: Sie lächelt.}
    topics:
      - {topic: the weather / das Wetter, en: Rain soon., de: Bald Regen.}
      - topic: the matches (pl) / die Streichhölzer (pl)
        do: buy
        if: gold 2
        then: pay 2, give matches
        en: Sold.
        de: Verkauft.
quests:
  bell:
    name: The bell / Die Glocke
    stages:
      - {until: open, en: Open the shed., de: Öffne den Schuppen.}
      - {until: rung, en: Ring the chimes., de: Lass das Glockenspiel klingen.}
hints:
  - {if: not open, step: use iron_key on yard.door, nudge: {en: Iron., de: Eisen.}, answer: {en: Unlock., de: Aufschließen.}}
  - {if: not moved, step: move yard.mat, nudge: {en: A bulge., de: Eine Beule.}, answer: {en: The mat., de: Die Matte.}}
  - {if: gold 2, step: ask pedlar about matches, nudge: {en: Shop., de: Einkaufen.}, answer: {en: Buy., de: Kaufen.}}
  - {if: not light, step: use matches on candle, nudge: {en: Fire., de: Feuer.}, answer: {en: Light., de: Anzünden.}}
  - {if: not box_open, step: solve shed.box, nudge: {en: The mat., de: Die Matte.}, answer: {en: "42", de: "42"}}
  - {if: not decoded, step: solve note, nudge: {en: Signed., de: Unterschrift.}, answer: {en: "3", de: "3"}}
  - {step: solve pit.chimes, nudge: {en: The note., de: Der Zettel.}, answer: {en: C B E, de: C H E}}
endings:
  company: {name: In company / In Gesellschaft, if: kind, en: The pedlar claps., de: Die Händlerin klatscht.}
  alone: {name: Alone / Allein, en: Nobody hears it., de: Niemand hört es.}
