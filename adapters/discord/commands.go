package discord

import (
	"context"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	// textOption takes the rest of a command's line, and fileOption a file.
	textOption, fileOption = "text", "file"
	maxDescription         = 100
)

// registerCommands replaces all of the application's slash commands.
func (b *Bot) registerCommands(ctx context.Context) error {
	commands := make([]discord.SlashCommandCreate, len(b.cfg.Commands))
	for i, item := range b.cfg.Commands {
		commands[i] = commandFor(item)
	}
	return b.api.call(ctx, rest.SetGlobalCommands.Compile(nil, b.app.ID), commands, nil)
}

func commandFor(item chat.MenuItem) discord.SlashCommandCreate {
	command := discord.SlashCommandCreate{
		Name:             item.Command,
		Description:      chatkit.Clip(item.Summary, maxDescription),
		IntegrationTypes: []discord.ApplicationIntegrationType{discord.ApplicationIntegrationTypeGuildInstall},
		Contexts: []discord.InteractionContextType{
			discord.InteractionContextTypeGuild, discord.InteractionContextTypeBotDM,
		},
	}
	if item.Usage != "" {
		command.Options = append(command.Options, discord.ApplicationCommandOptionString{
			Name: textOption, Description: chatkit.Clip(item.Usage, maxDescription),
			Required: item.NeedsText, Autocomplete: true,
		})
	}
	if item.TakesFile {
		command.Options = append(command.Options, discord.ApplicationCommandOptionAttachment{
			Name: fileOption, Description: "A file to read.",
		})
	}
	return command
}
