title: Humility and Opalescence, with Opalescence last
question: Humility was on the battlefield before Opalescence. How big is Humility, and does it still work?
answer: >-
  Humility is a 4/4 with no abilities, because Opalescence sets its size later in layer 7b. Its effect began before
  it lost the ability, so other creatures are still 1/1 with no abilities.
rules: ["613.7", "613.6", "613.4b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Humility, Opalescence]
      - id: bob
        battlefield: [Serra Angel]
  options: { explain: true }
expect:
  permanents:
    Humility: { power: 4, toughness: 4, abilities: [] }
    Serra Angel: { power: 1, toughness: 1, keywords: [] }
