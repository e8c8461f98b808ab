// A discord.js bot that only answers a click, for test/bench/load.ts to compare with.
import { Client, GatewayIntentBits } from 'discord.js';

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
const components = [{ type: 1, components: [{ type: 2, style: 1, custom_id: 'again', label: 'Again' }] }];

client.on('interactionCreate', (interaction) =>
  interaction.isButton()
    ? interaction.update({ content: interaction.id })
    : interaction.reply({ components }),
);
client.once('clientReady', async ({ application }) => {
  await application.commands.set([{ name: 'button', description: 'Posts a button' }]);
  console.log('The bot is running.');
});
await client.login(process.env.DISCORD_TOKEN);
