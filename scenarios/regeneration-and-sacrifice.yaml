title: Regenerating from an edict
question: Bob regenerates his only creature in response to Diabolic Edict. Does that save it?
answer: No. Regeneration replaces destruction, and a sacrifice is not destruction.
rules: ["701.21a", "701.19a"]
request:
  state:
    players:
      - id: alice
        hand: [Diabolic Edict]
        battlefield: [2 Swamp]
      - id: bob
        battlefield: [Drudge Skeletons, Swamp]
  actions:
    - { type: cast, card: Diabolic Edict, targets: [bob] }
    - { type: activate, source: Drudge Skeletons }
expect:
  players:
    bob: { graveyard: [Drudge Skeletons] }
