title: Hardened Scales and Doubling Season
question: >-
  Alice has Hardened Scales and Doubling Season, and puts one +1/+1 counter on her creature. How many does it get?
answer: >-
  Four or three, as she chooses, since she controls the creature. Adding one and then doubling gives four. Doubling
  and then adding one gives three.
rules: ["616.1"]
request:
  state:
    players:
      - id: alice
        hand: [Battlegrowth]
        battlefield: [Forest, Grizzly Bears, Hardened Scales, Doubling Season]
      - id: bob
  actions:
    - { type: cast, card: Battlegrowth, targets: [Grizzly Bears] }
expect:
  decision: { player: alice, rule: "616.1" }
  outcomes:
    - permanents:
        Grizzly Bears: { counters: { +1/+1: 4 } }
    - permanents:
        Grizzly Bears: { counters: { +1/+1: 3 } }
