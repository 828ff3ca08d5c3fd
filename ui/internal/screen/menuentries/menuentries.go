// Package menuentries is the buttons that the title, the lobby and the pause menu have in common.
package menuentries

import (
	"altair/data"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/codex"
	"altair/ui/internal/screen/shop"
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

// Shop uses the built-in rules' prices, so that editing the rules can't make anything cheaper. Its badge counts the items
// that the player can afford.
func Shop(ctx *menu.Context, player shop.ProgressStore) menu.Entry {
	open := func() { ctx.Open(shop.New(ctx, data.BuiltIn(), player)) }
	affordable := shop.CountAffordable(data.BuiltIn(), new(player.Progress()))
	return menu.Entry{Icon: "icon/menu-shop", Label: "entry.shop", Description: "entry.shop_help", Badge: affordable, OnSelect: open}
}

// ShopInRun is Shop for a dead player, whose purchases cannot change the run that goes on.
func ShopInRun(ctx *menu.Context, player shop.ProgressStore) menu.Entry {
	entry := Shop(ctx, player)
	entry.OnSelect = func() { ctx.Open(shop.NewInRun(ctx, data.BuiltIn(), player)) }
	return entry
}
