package ipa132

func saysAsynchronous(text string) string { return "" }
