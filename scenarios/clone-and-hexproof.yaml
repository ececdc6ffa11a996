title: Cloning a creature with hexproof
question: Can Clone copy an opponent's Gladecover Scout, which has hexproof?
answer: Yes. Clone does not say "target". Its controller chooses a creature as it enters.
rules: ["115.10", "707.5"]
request:
  state:
    players:
      - id: alice
        hand: [Clone]
        battlefield: [4 Island]
      - id: bob
        battlefield: [Gladecover Scout]
  actions:
    - { type: cast, card: Clone }
  options: { decisions: default }
expect:
  permanents:
    Clone: { name: Gladecover Scout, keywords: [hexproof] }
