title: Indestructible and -X/-X
question: Does Darksteel Myr survive when Elesh Norn, Grand Cenobite gives it -2/-2?
answer: >-
  No. A creature with no toughness is put into the graveyard. That is not destruction, so indestructible does not
  help.
rules: ["704.5f", "702.12b"]
request:
  state:
    players:
      - id: alice
        hand: ["Elesh Norn, Grand Cenobite"]
        battlefield: [7 Plains]
      - id: bob
        battlefield: [Darksteel Myr]
  actions:
    - { type: cast, card: "Elesh Norn, Grand Cenobite" }
expect:
  players:
    bob: { graveyard: [Darksteel Myr] }
