package view

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestACorrectionFadesEvenlyInAFifthOfASecond(t *testing.T) {
	var easing CorrectionSmoother
	easing.AddCorrection(1, fixed.Vec{X: 72 * fixed.One}, fixed.Vec{})
	for left := int32(11); left >= 0; left-- {
		if easing.Tick(); easing.Offsets(fixed.One)[1].X != fixed.FromInt(6*left) || easing.Offsets(fixed.Half)[1].X != fixed.FromInt(6*left+3) {
			t.Fatalf("with %d ticks left the offset is %v", left, easing.Offsets(fixed.One)[1].X)
		}
	}
}

func TestATeleportSnaps(t *testing.T) {
	var easing CorrectionSmoother
	easing.AddCorrection(0, fixed.Vec{X: 900 * fixed.One}, fixed.Vec{})
	far := fixed.Vec{Y: 900 * fixed.One}
	if easing.Tick(); easing.Offsets(fixed.One)[0] != (fixed.Vec{}) || (&View{Blend: fixed.Half}).Interpolate(fixed.Vec{}, far) != far {
		t.Error("it was eased")
	}
}

func TestEventsAreShownOnceAndOnlySomeWaitForConfirmation(t *testing.T) {
	w := world.New(data.BuiltIn(), world.Settings{})
	var dedup EventDedup
	happen := func(tick fixed.Ticks, take func(*world.World)) int {
		w.Tick, w.Events = tick, nil
		w.Emit(world.EventKey{Kind: world.EnemyHit, Subject: 5}, fixed.Vec{})
		w.Emit(world.EventKey{Kind: world.HeroDowned}, fixed.Vec{})
		take(w)
		return len(dedup.Drain(nil))
	}
	got := [...]int{
		happen(100, dedup.AddPredicted), // the hit
		happen(102, dedup.AddPredicted), // a rollback moves it a little
		happen(130, dedup.AddPredicted), // the weapon's next hit
		happen(102, dedup.AddConfirmed), // the fall
	}
	if want := [...]int{1, 0, 1, 1}; got != want {
		t.Errorf("showed %v events, want %v", got, want)
	}
}
