package hud

import (
	"strings"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/menu/menutest"
)

// becomeWisp kills the player's hero, and moves the others to machines of their own unless the view is shared.
func (f *fixture) becomeWisp() {
	hero := &f.world.Heroes[0]
	hero.State, hero.Wisp.IsOut = world.Dead, f.world.HasWisps()
	f.OpenShop, f.OpenCodex = func() {}, func() {}
	if !f.context().sharesView() {
		f.world.Seats[0].Machine = world.Key{0xff}
	}
}

func TestTheCameraIsOnTheWispUntilNextSendsItToEachFriend(t *testing.T) {
	f := newFixture(t, 4)
	f.becomeWisp()
	hero := &f.world.Heroes[0]
	hero.Pos = f.world.Heroes[2].Pos
	if controls := f.press(action.Right); f.Focus().Follow != 0 || f.Focus().FreeCamera != nil || controls.Buttons&world.Moving == 0 {
		t.Fatalf("moving gave the focus %+v and the controls %+v", f.Focus(), controls)
	}
	for _, friend := range []world.SeatID{2, 3, 1} {
		f.press(action.Next)
		f.expectSent(t, world.Command{Kind: world.FollowFriend, Value: uint8(friend)})
		hero.Wisp.IsFollowing, hero.Wisp.Friend = true, friend
		if f.hold(1); f.Focus().Follow != friend {
			t.Errorf("watching seat %d, want %d", f.Focus().Follow, friend)
		}
	}
}

func TestAWispChillsWithTheDashsControl(t *testing.T) {
	f := newFixture(t, 2)
	f.becomeWisp()
	if controls := f.press(action.Dash); controls.Buttons&world.Dashing == 0 {
		t.Errorf("the controls are %+v", controls)
	}
}

func TestTheDeadOpenTheShopAndCodexUnlessACouchmateIsFighting(t *testing.T) {
	f, opened := newFixture(t, 2), ""
	pressBoth := func() {
		f.press(action.Banish)
		f.press(action.Skip)
	}
	f.becomeWisp()
	f.OpenShop, f.OpenCodex = func() { opened += "shop " }, func() { opened += "codex " }
	pressBoth()
	f.world.Seats[1].Machine = f.world.Seats[0].Machine
	pressBoth()
	f.world.Seats[1].Machine, f.world.Heroes[0].State = world.Key{9}, world.Alive
	if pressBoth(); opened != "shop codex " {
		t.Errorf("opened %q", opened)
	}
}

func TestAWispIsTaughtAtOnceAndAlwaysSeesItsCoins(t *testing.T) {
	f := newDrawnFixture(t, menutest.NewContext(t).Canvas, "survival", 2)
	f.becomeWisp()
	hero := &f.world.Heroes[0]
	hero.Earnings.Collected = 731
	expectText := func(shown bool, texts ...string) {
		t.Helper()
		f.check(t)
		for _, text := range texts {
			if drawn := f.drawnText(); strings.Contains(drawn, text) != shown {
				t.Errorf("want %q shown: %v, in %q", text, shown, drawn)
			}
		}
	}
	expectText(true, "731", "Gather the gems", "Chill the enemies", "Touch an elite", "Shop", "Codex")
	hero.Wisp.GemCount, hero.RunStats.Wisp.Chills = 3, 8
	expectText(true, "hand over")
	expectText(false, "Chill the enemies")
	f.hold(lessonDuration + fixed.Second)
	expectText(false, "Touch an elite")
	hero.Wisp.IsFollowing, hero.Wisp.Friend = true, 1
	for _, f.world.Run.BossRevives = range []bool{false, true} {
		expectText(true, "731 coins", "Watching Ann1", "Fly your wisp")
	}
}
