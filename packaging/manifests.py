"""What Windows and macOS are told about the programs."""

import texts
from product import AUTHORS, NAME, VERSION

APPLE_CODES = {"pt_BR": "pt-BR", "zh_CN": "zh-Hans"}

INFO_PLIST = {
    # A Mac gives a program the player's language and formats only if it declares them.
    "CFBundleAllowMixedLocalizations": True,
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": ["en", *(APPLE_CODES.get(c, c) for c in texts.translations())],
    "CFBundleDisplayName": NAME,
    "CFBundleExecutable": "klondike",
    "CFBundleVersion": VERSION,
    "CFBundleURLTypes": [
        {
            "CFBundleURLName": "Klondike deal",
            "CFBundleURLSchemes": ["klondike"],
            "CFBundleTypeRole": "Viewer",
        }
    ],
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSBackgroundOnly": False,  # PyInstaller would infer it from klondike-solve's console.
    "LSMinimumSystemVersion": "14.4",  # In the Mach-O headers of requirements/package.txt's Qt.
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": f"© {AUTHORS}",
    "NSPrincipalClass": "NSApplication",
}


def windows_version(command: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # type: ignore[import-untyped]

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    texts = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME if command == "klondike" else f"{NAME} solver",
        "FileVersion": VERSION,
        "InternalName": command,
        "LegalCopyright": f"© {AUTHORS}",
        "OriginalFilename": f"{command}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in texts.items()]
    )
    language = info.VarStruct("Translation", [english, unicode])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([language])],
    )
