title: A bonus after switching power and toughness
question: >-
  Alice switches her 6/4 Craw Wurm with Twisted Image, then equips it with Bonesplitter for +2/+0. How big is it?
answer: 4/8. A switch always applies last, so the Wurm is first 8/4 and then switched.
rules: ["613.4d"]
request:
  state:
    players:
      - id: alice
        hand: [Twisted Image]
        battlefield: [2 Island, Craw Wurm, Bonesplitter]
      - id: bob
  actions:
    - { type: cast, card: Twisted Image, targets: [Craw Wurm] }
    - { type: resolve }
    - { type: activate, source: Bonesplitter, targets: [Craw Wurm] }
expect:
  permanents:
    Craw Wurm: { power: 4, toughness: 8 }
