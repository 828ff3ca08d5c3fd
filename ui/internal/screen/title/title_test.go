package title

import (
	"errors"
	"testing"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/net/signalling"
	"altair/ui/internal/action"
	"altair/ui/internal/client"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/screentest"
)

func newScreen(t *testing.T, ctx *menu.Context) (*screen, *client.Client) {
	c := screentest.NewClient(t)
	s := New(Config{
		Context: ctx, Rules: c.Rules, Player: c.Player, Games: c, Shared: menuentries.Shared{Context: ctx}, SettingsNotice: c.SettingsNotice,
	}).(*screen)
	s.Update(&input.State{})
	return s, c
}

func TestALockedClassCanBeSeenButNotPlayed(t *testing.T) {
	s, c := newScreen(t, menutest.NewContext(t))
	menutest.Press(s, action.Left, action.Accept)
	if !errors.Is(s.err, msg.ID("client.pick_another_class")) || c.Class != 0 || c.Phase() != client.AtTitle {
		t.Errorf("Play gave %v, and class %d", s.err, c.Class)
	}
	if menutest.Press(s, action.Right, action.Right, action.Accept); c.Class != 1 || c.Phase() != client.Connecting {
		t.Errorf("Play gave %v, and class %d", s.err, c.Class)
	}
}

func TestAClassOrTierLeftFromTheLastGameDoesNotBlockPlay(t *testing.T) {
	s, c := newScreen(t, menutest.NewContext(t))
	c.Class, c.Tier = data.ClassID(len(c.Rules.Classes)-1), 1
	s.Update(&input.State{})
	if menutest.Press(s, action.Accept); s.err != nil || c.Class != 0 || c.Tier != 0 {
		t.Errorf("Play gave %v, with class %d and tier %d", s.err, c.Class, c.Tier)
	}
}

func openAllStages(c *client.Client) {
	c.Player.UpdateProgress(func(p *profile.Progress) {
		for _, id := range c.Rules.Stages() {
			p.Stages = append(p.Stages, c.Rules.Maps[id].Key)
		}
	})
}

func TestOneKeyPlaysTheStageThatWasLastChosen(t *testing.T) {
	ctx := menutest.NewContext(t)
	var picker menu.Screen
	ctx.Open = func(opened menu.Screen) { picker = opened }
	s, c := newScreen(t, ctx)
	stages := c.Rules.Stages()
	if menutest.Press(s, action.NextTab); c.Map != stages[0] {
		t.Errorf("a new player reached map %d", c.Map)
	}
	openAllStages(c)
	menutest.Press(s, action.NextTab)
	menutest.Click(s, s.stage.Box)
	menutest.Press(picker, action.Left, action.Down, action.Accept)
	if menutest.Press(s, action.Accept); c.GameSettings().Map != stages[2] || c.Phase() != client.Connecting {
		t.Errorf("Play gave %v, on map %d", s.err, c.Map)
	}
}

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		s, c := newScreen(t, ctx)
		check := func(act action.Action) {
			t.Helper()
			menutest.Press(s, act)
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		check(action.Left)
		check(action.Accept) // Play with a locked class
		s.rejoin.Code, s.ExitNotice = signalling.NewInviteCode(), msg.New("title.crashed", screentest.Verbatim)
		for range len(s.mainEntries()) + 3 + len(s.dockEntries()) {
			check(action.Down)
		}
		c.Player.UpdateProgress(func(p *profile.Progress) { p.Tier, p.Coins = 99, 1_000_000 })
		s.form.Focus = len(s.mainEntries()) + 1
		for range c.Rules.Tiers {
			check(action.Right)
		}
		openAllStages(c)
		for range c.Rules.Stages() {
			check(action.NextTab)
		}
		c.Name, s.form.Focus = "", 0
		check(action.Accept)
	})
}
