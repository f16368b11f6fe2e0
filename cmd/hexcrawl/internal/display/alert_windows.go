package display

import "golang.org/x/sys/windows"

// Alert shows a last message in a box, if there is no console or pipe to print it on.
func Alert(message string) {
	stderr, _ := windows.GetStdHandle(windows.STD_ERROR_HANDLE)
	text, err := windows.UTF16PtrFromString(message)
	if stderr == 0 && err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Hexcrawl"), windows.MB_ICONERROR)
	}
}
