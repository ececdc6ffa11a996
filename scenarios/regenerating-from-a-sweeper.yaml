title: Regenerating from Day of Judgment
question: Bob regenerates Drudge Skeletons in response to Day of Judgment. Does it die and come back?
answer: It never leaves. The shield replaces the destruction, and taps the Skeletons instead.
rules: ["701.19a", "701.8c"]
request:
  state:
    players:
      - id: alice
        hand: [Day of Judgment]
        battlefield: [4 Plains]
      - id: bob
        battlefield: [Drudge Skeletons, Swamp, Grizzly Bears]
  actions:
    - { type: cast, card: Day of Judgment }
    - { type: activate, source: Drudge Skeletons }
expect:
  players:
    bob: { graveyard: [Grizzly Bears] }
  permanents:
    Drudge Skeletons: { tapped: true }
