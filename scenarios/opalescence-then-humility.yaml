title: Humility and Opalescence, with Humility last
question: Opalescence was on the battlefield before Humility. What are Humility and Glorious Anthem now?
answer: >-
  Both are 1/1 creatures with no abilities. Opalescence animates them in layer 4. Humility removes their abilities
  in layer 6, its own too, but having begun it goes on to layer 7b, where it is the later effect. The Anthem never
  began to apply, so it gives nothing.
rules: ["613.7", "613.6", "613.4b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Glorious Anthem, Opalescence, Humility, Serra Angel]
      - id: bob
  options: { explain: true }
expect:
  permanents:
    Humility: { types: [Enchantment, Creature], power: 1, toughness: 1, abilities: [] }
    Glorious Anthem: { power: 1, toughness: 1 }
    Serra Angel: { power: 1, keywords: [] }
    Opalescence: { types: [Enchantment] }
