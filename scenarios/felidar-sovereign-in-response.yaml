title: Answering an "if" trigger
question: >-
  Alice begins her upkeep at 40 life with Felidar Sovereign. Bob shocks her in response to the trigger. Does she
  win?
answer: No. The condition is checked when the ability triggers and again when it resolves.
rules: ["603.4"]
request:
  state:
    turn: { step: untap }
    players:
      - id: alice
        life: 40
        battlefield: [Felidar Sovereign]
      - id: bob
        hand: [Shock]
        battlefield: [Mountain]
  actions:
    - { type: advance, step: upkeep }
    - { type: cast, card: Shock, targets: [alice] }
expect:
  players:
    alice: { life: 38 }
  status: resolved
  events: [{ type: triggered, source: Felidar Sovereign }]
