title: Command Tower's colors
question: Alice's commander is Yargle and Multani, and it is in the command zone. What can Command Tower make?
answer: Black or green, the colors of her commander's identity, wherever the commander is.
rules: ["903.4"]
request:
  state:
    format: commander
    players:
      - id: alice
        battlefield: [Command Tower]
        command: [{ card: Yargle and Multani, commander: true }]
      - id: bob
  options: { explain: true }
expect:
  permanents:
    Command Tower: { couldProduce: [B, G] }
