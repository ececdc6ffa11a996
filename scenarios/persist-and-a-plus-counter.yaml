title: Resetting persist with a +1/+1 counter
question: Kitchen Finks has a -1/-1 counter and gets a +1/+1 counter. Does it come back when it next dies?
answer: Yes. The two counters cancel and are removed, so it dies with no -1/-1 counter.
rules: ["704.5q", "702.79a"]
request:
  state:
    players:
      - id: alice
        hand: [Battlegrowth]
        battlefield: [Forest, { card: Kitchen Finks, counters: { -1/-1: 1 } }]
      - id: bob
        hand: [Shock]
        battlefield: [Mountain]
  actions:
    - { type: cast, card: Battlegrowth, targets: [Kitchen Finks] }
    - { type: resolve }
    - { type: cast, card: Shock, targets: [Kitchen Finks] }
expect:
  players:
    alice: { life: 22 }
  permanents:
    Kitchen Finks: { counters: { -1/-1: 1 } }
