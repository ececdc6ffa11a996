title: Quest for Pure Flame and several opponents
question: Flame Rift damages Alice and both of her opponents. How many counters can her Quest for Pure Flame get?
answer: Two, one for each opponent. The damage need not be combat damage, and damage to herself does not count.
rules: ["603.2c"]
request:
  state:
    players:
      - id: alice
        hand: [Flame Rift]
        battlefield: [Quest for Pure Flame, 2 Mountain]
      - id: bob
      - id: carol
  actions:
    - { type: cast, card: Flame Rift }
  choices: [true, true]
expect:
  permanents:
    Quest for Pure Flame: { counters: { quest: 2 } }
