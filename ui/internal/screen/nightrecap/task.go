package nightrecap

import (
	"image"

	"altair/data/msg"
	"altair/ui/internal/widget"
)

// Task is work on the player's files. It runs in the background, and returns what to tell them.
type Task struct {
	Label, Description string
	Warning            string // if there is one, the button must be pressed twice
	Run                func() (string, error)
	OnDone             func() // unless nil, runs afterwards on the window's goroutine
}

// updateTaskButton declares a chore's button.
func (h *historyScreen) updateTaskButton(box image.Rectangle, fileTask Task) {
	pressed, warned := h.form.Button(box, msg.ID(fileTask.Label)), h.selectedTask.Label == fileTask.Label
	if h.form.LastHasFocus() {
		h.description = fileTask.Description
	}
	switch {
	case h.runningTask.Busy():
	case pressed && fileTask.Warning != "" && !warned:
		h.selectedTask, h.banner = fileTask, widget.WarningBanner(fileTask.Warning)
	case pressed:
		h.selectedTask, h.banner = fileTask, widget.ProgressBanner("One moment...")
		h.runningTask.Start(func() widget.Banner { return resultBanner(fileTask.Run()) })
	case warned && !h.form.LastHasFocus():
		h.selectedTask, h.banner = Task{}, widget.Banner{}
	}
}

// pollTask reads the history anew once a chore is done, since it may have brought in nights.
func (h *historyScreen) pollTask() {
	banner, ok := h.runningTask.Poll()
	if !ok {
		return
	}
	if h.selectedTask.OnDone != nil {
		h.selectedTask.OnDone()
	}
	h.banner, h.selectedTask = banner, Task{}
	h.cancelLoad()
	h.startLoad()
}
