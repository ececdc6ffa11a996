title: Doubling divided damage
question: Alice has used Quest for Pure Flame and casts Arc Lightning. Does she divide 6 damage?
answer: No. She divides 3 as she casts it, and each share is doubled as it is dealt. Shares of 1 and 2 become 2 and 4.
rules: ["601.2d", "120.4b"]
request:
  state:
    players:
      - id: alice
        hand: [Arc Lightning]
        battlefield: [{ card: Quest for Pure Flame, counters: { quest: 4 } }, 3 Mountain]
      - id: bob
        battlefield: [Hill Giant]
  actions:
    - { type: activate, source: Quest for Pure Flame }
    - { type: resolve }
    - { type: cast, card: Arc Lightning, targets: [Hill Giant, bob] }
  choices: [{ Hill Giant: 1, bob: 2 }]
expect:
  players:
    bob: { life: 16 }
  permanents:
    Hill Giant: { damage: 2 }
