title: Setting a size after a pump spell
question: Giant Growth has resolved on Serra Angel. Bob then casts Turn to Frog on it. Is it 1/1?
answer: No, it is 4/4. Turn to Frog sets the base size, and bonuses apply on top of that even if they came first.
rules: ["613.4c", "613.4b"]
request:
  state:
    players:
      - id: alice
        hand: [Giant Growth]
        battlefield: [Forest, Serra Angel]
      - id: bob
        hand: [Turn to Frog]
        battlefield: [2 Island]
  actions:
    - { type: cast, card: Giant Growth, targets: [Serra Angel] }
    - { type: resolve }
    - { type: cast, card: Turn to Frog, targets: [Serra Angel] }
expect:
  permanents:
    Serra Angel: { power: 4, toughness: 4, colors: [U], subtypes: [Frog], keywords: [] }
