package ui

import (
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/screen/shop"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// openShop sells by the built-in rules, so that no edit makes anything cheaper.
func (a *app) openShop(player *save.Player) { a.open(shop.New(&a.Context, data.BuiltIn(), player)) }

func (a *app) shopEntry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-shop", Label: "Shop", Description: "Spend your coins on upgrades that last.",
		OnSelect: func() { a.openShop(a.Player) },
	}
}

// drawShopBadge marks the first button of a dock with the number of wares within reach.
func (a *app) drawShopBadge(c *canvas.Canvas, dock image.Rectangle, buttons int) {
	progress := a.Player.Progress()
	if count := shop.CountAffordable(data.BuiltIn(), &progress); count > 0 {
		button, ink := canvas.Column(dock, 0, buttons, widget.Gap/2), canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second))
		widget.DrawCountBadge(c, canvas.CutTop(&button, 7), ink, canvas.Gold, count)
	}
}

// bank is the balance, for a corner of a screen.
func (a *app) bank() widget.Banner {
	return widget.Banner{Glyph: "glyph/coin", Color: canvas.Gold, Text: words.WithCommas(a.Player.Progress().Coins) + " in the bank"}
}
