package run

import (
	"testing"

	"altair/game/world"
	"altair/render"
	"altair/render/atlas"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/screentest"
)

func TestTheShopAndCodexStayOpenForTheDeadUntilTheyAreRevived(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	var stack menu.Stack
	ctx := menutest.NewContext(t)
	ctx.Open, ctx.CloseMenus = stack.Push, stack.CloseMenus
	session := screentest.NewSession(t, ctx, 0, 0)
	session.World().Seats[0].WantsPause = false
	stack.Reset(New(ctx, session, menuentries.Shared{Context: ctx}, render.BuiltInLooks(sprites)))
	for name, act := range map[string]action.Action{"shop": action.Banish, "codex": action.Skip} {
		hero := &session.World().Heroes[0]
		hero.State = world.Dead
		menutest.Press(stack.Top(), act)
		if stack.Update(&input.State{}); stack.Top().Name() != name {
			t.Errorf("the top screen is %s, want %s", stack.Top().Name(), name)
		}
		hero.State = world.Alive
		if stack.Update(&input.State{}); stack.Top().Name() != "run" {
			t.Errorf("after a revival the top screen is %s", stack.Top().Name())
		}
	}
}
