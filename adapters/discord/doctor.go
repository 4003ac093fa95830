package discord

import (
	"context"
	"fmt"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Check reports on the token, the application's settings and the permissions in each server. It changes nothing.
func (b *Bot) Check(ctx context.Context) []chat.Finding {
	token := "Discord token (" + b.self.Username + ")"
	var app discord.Application
	err := waitOutLimit.Do(ctx, func() (err error) {
		app, err = b.application(ctx)
		return err
	})
	if err != nil {
		return []chat.Finding{chatkit.CallFinding(token, "DISCORD_API_URL", err)}
	}
	findings := []chat.Finding{{Subject: token}, installFinding(app), endpointFinding(app)}
	findings = append(findings, b.serverFindings(ctx)...)
	return append(findings, chat.Finding{Subject: "Discord invite link: " + b.inviteLink()})
}

func installFinding(app discord.Application) chat.Finding {
	f := chat.Finding{Subject: "Discord Public Bot setting"}
	switch {
	case app.BotRequireCodeGrant:
		f.Subject = "Discord code grant setting"
		f.Problem = "The invite link cannot add the bot to a server."
		f.Remedy = "In the Developer Portal, under Bot, turn off Requires OAuth2 Code Grant."
	case app.BotPublic:
		f.Advice = true
		f.Problem = "Public Bot is on, so anyone can add the bot to a server. " +
			"Unless DAYMARCH_ALLOW says otherwise, only its owner may start a campaign."
		f.Remedy = "In the Developer Portal, set Install Link to None under Installation, " +
			"then turn off Public Bot under Bot."
	}
	return f
}

func endpointFinding(app discord.Application) chat.Finding {
	f := chat.Finding{Subject: "Discord interactions endpoint"}
	if url := app.InteractionsEndpointURL; url != nil && *url != "" {
		f.Problem = "Discord sends every command and tap to an Interactions Endpoint URL, so none reaches this bot."
		f.Remedy = "In the Developer Portal, under General Information, clear that field and save."
	}
	return f
}

func (b *Bot) serverFindings(ctx context.Context) (findings []chat.Finding) {
	guilds, err := b.guilds(ctx)
	if err != nil {
		return []chat.Finding{chatkit.CallFinding("Discord servers", "DISCORD_API_URL", err)}
	}
	if len(guilds) == 0 {
		return []chat.Finding{{
			Subject: "Discord servers", Advice: true,
			Problem: "The bot is in no server yet.", Remedy: "Open the invite link below, and choose your server.",
		}}
	}
	for _, guild := range guilds {
		f := chat.Finding{Subject: fmt.Sprintf("Discord server %q (discord:%s)", guild.Name, guild.ID)}
		if missing := missingPermissions(neededInChannel|neededInThread, guild.Permissions); missing != "" {
			f.Advice = true // A channel can grant what the server does not.
			f.Problem = "The bot lacks these permissions there: " + missing + "."
			f.Remedy = "Open the invite link below and choose that server again, " +
				"or grant them in the campaign's channel."
		}
		findings = append(findings, f)
	}
	return findings
}

func (b *Bot) guilds(ctx context.Context) (all []discord.OAuth2Guild, _ error) {
	const pageSize = 200
	query := discord.QueryValues{"limit": pageSize}
	for {
		var page []discord.OAuth2Guild
		err := waitOutLimit.Do(ctx, func() error {
			return b.api.get(ctx, rest.GetCurrentUserGuilds.Compile(query), &page)
		})
		all = append(all, page...)
		if err != nil || len(page) < pageSize {
			return all, err
		}
		query["after"] = page[len(page)-1].ID
	}
}
