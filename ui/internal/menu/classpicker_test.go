package menu_test

import (
	"image"
	"slices"
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

func newPicker(classes int) *widget.ClassPicker {
	return &widget.ClassPicker{Rules: menutest.RulesWithClasses(classes), Box: canvas.Box(0, 0, widget.PickerWidth, widget.PickerHeight)}
}

func TestKeysAndTheMouseReachEveryClass(t *testing.T) {
	ctx := menutest.NewContext(t)
	for _, count := range []int{1, 12, 13, 40} {
		picker, byKey, byMouse := newPicker(count), map[data.ClassID]bool{}, map[data.ClassID]bool{}
		update := func(act action.Action, at image.Point) data.ClassID {
			var form widget.Form
			form.Begin(&input.State{Pressed: action.SetOf(act), Repeated: action.SetOf(act), Pointer: at, PointerInUse: true}, ctx.Sounds)
			picker.Update(&form)
			return picker.Class
		}
		for range count {
			byKey[update(action.Right, image.Point{})] = true
		}
		for range count { // along the row, past the arrow that turns back, and once on the arrow that turns on
			for x := 32; x < widget.PickerWidth; x += 18 {
				byMouse[update(action.Click, image.Pt(x, canvas.Padding+5))] = true
			}
		}
		byMouse[update(action.Click, image.Pt(12, canvas.Padding+5))] = true
		if len(byKey) != count || len(byMouse) != count {
			t.Errorf("of %d classes, keys reach %d and the mouse %d", count, len(byKey), len(byMouse))
		}
	}
}

func TestALockedClassShowsItsGoalWeaponAndDrawback(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, count := range []int{12, 40} {
			picker := newPicker(count)
			for picker.Class = range data.ClassID(count) {
				class := &picker.Rules.Classes[picker.Class]
				if class.Unlock.IsFree() {
					continue
				}
				picker.Locks = map[data.ClassID]profile.UnlockGoal{picker.Class: (&profile.Progress{}).UnlockGoal(picker.Rules, class)}
				menutest.CheckText(t, ctx.Canvas, func() { picker.Draw(ctx.Canvas) })
				want := []string{i18n.T("widget.locked"), i18n.Content(picker.Rules.AutoWeapons[class.Weapon.ID].Name)}
				for _, trait := range ruletext.StatTraits(&class.Traits) {
					if trait.IsDrawback && !i18n.IsPseudo() {
						want = append(want, trait.Text)
					}
				}
				if want = slices.DeleteFunc(want, func(text string) bool { return slices.Contains(ctx.Canvas.Audit.Texts, text) }); len(want) > 0 {
					t.Errorf("%s does not show %q", class.Key, want)
				}
			}
		}
	})
}
