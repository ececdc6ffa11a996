title: Solemnity and persist
question: With Solemnity on the battlefield, Alice sacrifices Kitchen Finks twice. Does it keep coming back?
answer: Yes. It returns without the -1/-1 counter, so persist triggers each time it dies.
rules: ["702.79a", "614.17"]
request:
  state:
    players:
      - id: alice
        battlefield: [Solemnity, Kitchen Finks, Viscera Seer]
        library: [Forest]
      - id: bob
  actions:
    - { type: activate, source: Viscera Seer }
    - { type: resolve }
    - { type: activate, source: Viscera Seer }
  choices: [Kitchen Finks, [], Kitchen Finks, []]
expect:
  players:
    alice: { life: 24 }
  permanents:
    Kitchen Finks: { counters: {}, power: 3 }
