title: Remand on a spell that can't be countered
question: Can Bob cast Remand on Abrupt Decay just to draw a card?
answer: >-
  Yes. It is a legal target. Remand fails to counter it and does the rest, so he draws, and Abrupt Decay resolves.
rules: ["101.2", "609.3"]
request:
  state:
    players:
      - id: alice
        hand: [Abrupt Decay]
        battlefield: [Swamp, Forest]
      - id: bob
        hand: [Remand]
        battlefield: [2 Island, Grizzly Bears]
  actions:
    - { type: cast, card: Abrupt Decay, targets: [Grizzly Bears] }
    - { type: cast, card: Remand, targets: [Abrupt Decay] }
expect:
  players:
    alice: { hand: 0, graveyard: [Abrupt Decay] }
    bob: { hand: 1, graveyard: [Remand, Grizzly Bears] }
