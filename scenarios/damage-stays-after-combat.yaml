title: Finishing off a creature after combat
question: Serra Angel blocked and took 2 damage. Does Shock kill it in the second main phase?
answer: Yes. Damage stays on a creature until the cleanup step.
rules: ["120.6", "514.2"]
request:
  state:
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain, Grizzly Bears]
      - id: bob
        battlefield: [Serra Angel]
  actions:
    - { type: attack, attackers: [Grizzly Bears] }
    - { type: block, blocks: [{ blocker: Serra Angel, attacker: Grizzly Bears }] }
    - { type: advance, step: main2 }
    - { type: cast, card: Shock, targets: [Serra Angel] }
expect:
  players:
    bob: { graveyard: [Serra Angel] }
