package ui

import (
	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/codex"
	"altair/ui/internal/screen/settings"
)

// The lines that the title's, the lobby's and the run's menus share.

func (a *app) codexEntry(rules *data.Rules) menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-codex", Label: "Codex", Description: "Classes, weapons, evolutions and enemies.",
		OnSelect: func() { a.open(codex.New(&a.Context, rules)) },
	}
}

func (a *app) settingsEntry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-settings", Label: "Settings", Description: "Display, sound, voice and controls.",
		OnSelect: func() { a.open(settings.New(a.settingsWindow())) },
	}
}

// playersEntry is none in a game offline.
func (a *app) playersEntry() []menu.Entry {
	if !a.visit.status.Online {
		return nil
	}
	return []menu.Entry{a.visit.party.MenuEntry()}
}

func (a *app) leaveEntry(label, about string) menu.Entry {
	return menu.Entry{Icon: "icon/menu-join", Label: msg.ID(label), Description: msg.ID(about), OnSelect: a.end}
}

func (a *app) quitEntry() menu.Entry {
	return menu.Entry{Icon: "icon/menu-quit", Label: "Quit", Description: "See you next Friday.", OnSelect: func() { a.quitting = true }}
}
