package hud

import (
	"image"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

func TestArmsAnswerOnlyWhereTheGameTypeHasThem(t *testing.T) {
	for action, button := range map[input.Action]world.Buttons{input.Dash: world.Dashing, input.Shoot: world.Shooting, input.Heal: world.Healing} {
		for gameType, want := range map[string]world.Buttons{"arena": button, "slayer": button, "crystal": 0, "survival": 0} {
			if got := newTableOf(t, gameType, 2).press(action).Buttons; got != want {
				t.Errorf("in %s, action %d gives the buttons %b, want %b", gameType, action, got, want)
			}
		}
	}
}

func TestAKeyThatAnswersTheCardsUsesNoArm(t *testing.T) {
	tb := newTableOf(t, "arena", 2)
	tb.deal()
	tb.hold(1)
	if got := tb.press(input.Reroll, input.Heal).Buttons; got != 0 {
		t.Errorf("got the buttons %b", got)
	}
}

func TestTheDeadSeeTheirFallThenTheirKillerAndCannotScout(t *testing.T) {
	const friend, killer = 2, 3
	tb := newTableOf(t, "team-slayer", 4)
	for id, team := range []uint8{0, 1, 0, 1} {
		tb.world.Seats[id].Team = team
	}
	follows := func(want world.SeatID) {
		t.Helper()
		if focus := tb.Focus(); focus.Follow != want || focus.Roam != nil {
			t.Fatalf("the focus is %+v, want it on seat %d", focus, want)
		}
	}
	hero := &tb.world.Heroes[0]
	hero.State, hero.Killer = world.Dead, killer
	tb.hold(linger - 1)
	follows(0)
	tb.hold(1)
	follows(killer)
	tb.press(input.Right)
	follows(friend)
	tb.press(input.Left)
	follows(killer)
	hero.State = world.Alive
	tb.hold(1)
	follows(0)
}

func TestAFoesPingIsNotShown(t *testing.T) {
	w := newTableOf(t, "slayer", 2).world
	w.Seats[0].Signals.Pings[0].Kind, w.Seats[1].Signals.Pings[0].Kind = world.PingHere, world.PingHere
	var shown world.SeatSet
	for id := range pings(w, 1) {
		shown |= id.Only()
	}
	if shown != world.SeatID(1).Only() {
		t.Errorf("the pings of %b are shown", shown)
	}
}

func TestAContestsPanelsKeepApartDownToAQuarterOfTheScreen(t *testing.T) {
	for _, size := range []image.Point{{320, 180}, {320, 360}, {640, 180}, {480, 260}, {512, 288}, {640, 360}, {1280, 360}} {
		window := image.Rectangle{Max: size}
		vitals, tiles, weapon := kitBoxes(window)
		panels := boxes{
			"score": scoreBox(window), "plan": planRoom(window), "hero": heroBox(window), "fall": fallBox(window),
			"vitals": vitals, "tiles": tiles, "weapon": weapon, "notices": noticeBox(window),
		}
		if cramped(window) {
			panels["feed"] = feedBox(window, size.Y)
		} else {
			panels["leaders"], panels["crystal"] = leadersBox(), crystalBox(window)
		}
		panels.check(t, window)
	}
}

func TestEveryFloorsPlanFitsItsRoomAndPinsItsMiddle(t *testing.T) {
	for _, m := range data.BuiltIn().Maps {
		if m.Floor == nil {
			continue
		}
		room := planRoom(image.Rect(0, 0, 320, 180))
		plan := planOf(m.Floor, room)
		if middle := plan.box.Min.Add(plan.box.Size().Div(2)); !plan.box.In(room) || !middle.In(plan.pin(fixed.Vec{}, 3)) {
			t.Errorf("%s lies at %v in %v, with its middle at %v", m.Key, plan.box, room, plan.pin(fixed.Vec{}, 3))
		}
	}
}
