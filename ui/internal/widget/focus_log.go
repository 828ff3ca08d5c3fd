package widget

import "log/slog"

// logFocus names the focused control when that changes, for a script that drives the window.
func (f *Form) logFocus() {
	if f.Focus < len(f.controls) && f.controls[f.Focus].label != f.logged {
		f.logged = f.controls[f.Focus].label
		slog.Debug("focus", "label", f.logged)
	}
}
