package ui

import (
	"fmt"
	"image"
	"sync"

	"altair/data"
	"altair/data/fixed"
	"altair/game/profile"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/menu"
	"altair/ui/internal/shop"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

var loadBuiltIn = sync.OnceValue(func() *data.Rules {
	rules, err := data.Load(nil)
	if err != nil {
		panic(err) // they are compiled in, and any edits were loaded over them
	}
	return rules
})

// builtIn is the rules that progress goes by, so that no edit makes the shop cheaper.
func (a *app) builtIn() *data.Rules {
	if len(a.Rules.Edits) == 0 {
		return a.Rules
	}
	return loadBuiltIn()
}

// locks is the goal of each class that the player has yet to earn.
func (a *app) locks(rules *data.Rules) map[data.ClassID]profile.Goal {
	return a.locksOf(a.Player, rules)
}

func (a *app) locksOf(player *home.Player, rules *data.Rules) map[data.ClassID]profile.Goal {
	progress, builtIn, locks := player.Progress(), a.builtIn(), map[data.ClassID]profile.Goal{}
	for id := range data.ClassID(len(rules.Classes)) {
		class := &rules.Classes[id]
		if progress.Owns(class) {
			continue
		}
		// Edited rules earn nothing, so the way to a class is the built-in one.
		if own, err := builtIn.FindClass(class.Key); err == nil && !builtIn.Classes[own].Unlock.Free() {
			locks[id] = progress.Goal(builtIn, &builtIn.Classes[own])
		} else {
			locks[id] = profile.Goal{Task: "These edited rules lock it", Standing: "Try it in practice"}
		}
	}
	return locks
}

// earnedClass is the first that the player may keep, when a lent one is taken back.
func earnedClass(rules *data.Rules, locks map[data.ClassID]profile.Goal) data.ClassID {
	for id := range data.ClassID(len(rules.Classes)) {
		if _, locked := locks[id]; !locked {
			return id
		}
	}
	return 0
}

// whyLocked is the refusal of the locked class that a picker shows.
func whyLocked(picker *widget.ClassPicker) string {
	return fmt.Sprintf("The %s is locked. Pick another class.", picker.Rules.Classes[picker.Class].Name)
}

func (a *app) shopEntry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-shop", Label: "Shop", About: "Spend your coins on upgrades that last.",
		Choose: func() { a.open(shop.New(&a.Kit, a.builtIn(), a.Player)) },
	}
}

// drawShopBadge marks the first button of a dock with the number of wares within reach.
func (a *app) drawShopBadge(c *canvas.Canvas, dock image.Rectangle, buttons int) {
	progress := a.Player.Progress()
	if count := shop.Affordable(a.builtIn(), &progress); count > 0 {
		button, ink := canvas.Column(dock, 0, buttons, widget.Gap/2), canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second))
		widget.Count(c, canvas.CutTop(&button, 7), ink, canvas.Gold, count)
	}
}

// bank is the balance, for a corner of a screen.
func (a *app) bank() widget.Banner {
	return widget.Banner{Glyph: "glyph/coin", Ink: canvas.Gold, Text: words.Grouped(a.Player.Progress().Coins) + " in the bank"}
}
