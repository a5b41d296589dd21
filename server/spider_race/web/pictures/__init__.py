"""Pictures that the server draws: QR codes, and the previews of links."""
