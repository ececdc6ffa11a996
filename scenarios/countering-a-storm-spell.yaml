title: Countering a spell with storm
question: Alice casts two Dark Rituals and then Grapeshot. Bob counters Grapeshot. Does he take any damage?
answer: >-
  Yes, 2. Storm is a separate trigger. It makes a copy for each spell cast before Grapeshot, even if the original is
  gone.
rules: ["113.7a", "702.40a"]
request:
  state:
    players:
      - id: alice
        hand: [2 Dark Ritual, Grapeshot]
        battlefield: [Swamp, Mountain]
      - id: bob
        hand: [Counterspell]
        battlefield: [2 Island]
  actions:
    - { type: cast, card: Dark Ritual }
    - { type: resolve }
    - { type: cast, card: Dark Ritual }
    - { type: resolve }
    - { type: cast, card: Grapeshot, targets: [bob] }
    - { type: cast, card: Counterspell, targets: [Grapeshot] }
  options: { decisions: default }
expect:
  players:
    bob: { life: 18 }
