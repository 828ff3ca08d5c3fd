package run

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/msg"
	"altair/render"
	"altair/render/atlas"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/screentest"
)

func TestThreePlayersShareOrSplitTheScreenAndCanPause(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	looks := render.BuiltInLooks(sprites)
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for key, wantSplit := range map[string]bool{"survival": false, "slayer": true} {
			mode, _ := data.BuiltIn().FindMode(key)
			s := New(ctx, screentest.NewSession(t, ctx, mode, 2), menuentries.Shared{Context: ctx}, looks)
			var opened string
			ctx.Open = func(screen menu.Screen) { opened = screen.Name() }
			if menutest.Press(s, action.Menu); opened != "pause" || len(s.views) != 3 || s.isSplit() != wantSplit {
				t.Errorf("%s: opened %q, with %d views, and isSplit is %t", key, opened, len(s.views), s.isSplit())
			}
			s.DrawBackground(menu.Frame{Window: ebiten.NewImage(1, 1)}, menu.OnTop)
			if wantSplit { // the rest is the HUD's text, which has its own tests
				menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
			}
		}
	})
}

func TestACouchPlayerPicksAClassAndIsThenShownTheirControls(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	looks := render.BuiltInLooks(sprites)
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 3)
		s, w := New(ctx, session, menuentries.Shared{Context: ctx}, looks), session.World()
		w.Seats[1].Choosing = true
		s.Update(&input.State{})
		for _, key := range []string{"survival", "arena"} {
			w.Run.Mode, _ = w.Rules.FindMode(key)
			menutest.CheckText(t, ctx.Canvas, s.drawCouchCards, screentest.Verbatim)
			shown := menutest.DrawnText(ctx.Canvas, s.drawCouchCards)
			for _, id := range []msg.ID{"lobby.drop_in", "pause.move", "pause.dash", "couch.ping"} {
				if !slices.Contains(shown, i18n.T(id)) || len(s.views) != 3 {
					t.Errorf("%s: %s is missing, or there are %d views", key, id, len(s.views))
				}
			}
		}
		coverWithMenu := func(isCovered bool) {
			for _, v := range s.views {
				v.hud.UnderMenu = isCovered
			}
		}
		coverWithMenu(true)
		for range 3 {
			ctx.Canvas.Now += controlsDuration / 2
			s.Update(&input.State{})
		}
		if coverWithMenu(false); !slices.Contains(menutest.DrawnText(ctx.Canvas, s.drawCouchCards), i18n.T("pause.move")) {
			t.Error("the controls ran out under a menu")
		}
		ctx.Canvas.Now += controlsDuration
		if slices.Contains(menutest.DrawnText(ctx.Canvas, s.drawCouchCards), i18n.T("pause.move")) {
			t.Error("the controls stay")
		}
	})
}
