title: Exotic Orchard and tapped or colorless lands
question: Bob has a tapped Forest and an Ancient Tomb. What can Alice's Exotic Orchard make?
answer: Only green. It does not matter that the Forest is tapped, and colorless is not a color.
rules: ["106.7", "105.4"]
request:
  state:
    players:
      - id: alice
        battlefield: [Exotic Orchard]
      - id: bob
        battlefield: [{ card: Forest, tapped: true }, Ancient Tomb]
  actions:
    - { type: activate, source: Exotic Orchard }
expect:
  players:
    alice: { mana: "{G}" }
