package view

import "github.com/daymarch/daymarch/core/chat"

// OwnerWelcome is what a person is told on becoming the bot's owner.
func OwnerWelcome() chat.Message {
	var p page
	p.line("You own this bot, and only you may start campaigns with it.")
	p.line("Add me to your group, and start a campaign there. Secrets for its GM will come here.")
	return p.message()
}
