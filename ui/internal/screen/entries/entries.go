// Package entries is the buttons that the title, the lobby and the pause menu have in common.
package entries

import (
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/codex"
	"altair/ui/internal/screen/shop"
	"altair/ui/internal/widget"
)

// Shared makes the buttons. The window supplies the two actions that need its devices or the whole client.
type Shared struct {
	*menu.Context
	OpenSettings, OnQuit func()
}

func (s Shared) Settings() menu.Entry {
	return menu.Entry{Icon: "icon/menu-settings", Label: "entry.settings", Description: "entry.settings_help", OnSelect: s.OpenSettings}
}

func (s Shared) Quit() menu.Entry {
	return menu.Entry{Icon: "icon/menu-quit", Label: "entry.quit", Description: "entry.quit_help", OnSelect: s.OnQuit}
}

func (s Shared) Codex(rules *data.Rules) menu.Entry {
	open := func() { s.Open(codex.New(s.Context, rules)) }
	return menu.Entry{Icon: "icon/menu-codex", Label: "entry.codex", Description: "entry.codex_help", OnSelect: open}
}

// Shop sells by the built-in rules, so that editing them makes nothing cheaper.
func Shop(ctx *menu.Context, player shop.ProgressStore) menu.Entry {
	open := func() { ctx.Open(shop.New(ctx, data.BuiltIn(), player)) }
	return menu.Entry{Icon: "icon/menu-shop", Label: "entry.shop", Description: "entry.shop_help", OnSelect: open}
}

// DrawShopBadge marks the first button of a menu.ButtonRow with how many items the player can afford.
func DrawShopBadge(c *canvas.Canvas, row image.Rectangle, buttons []menu.Entry, player shop.ProgressStore) {
	progress := player.Progress()
	count := shop.CountAffordable(data.BuiltIn(), &progress)
	if count == 0 {
		return
	}
	var labels []msg.ID
	for _, button := range buttons {
		labels = append(labels, button.Label)
	}
	first, ink := widget.LabelColumns(row, widget.Gap/2, labels...)[0], canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second))
	widget.DrawCountBadge(c, canvas.CutTop(&first, 7), ink, canvas.Gold, count)
}
