"""Screenshots of one phone in the playground page."""

from contextlib import asynccontextmanager

from tests.support.browser import open_page


@asynccontextmanager
async def camera(club, folder, *, width=360, height=760, scale=2):
    """Yield `shoot(person, name)`, which saves that person's phone as `name`.png."""
    async with open_page(club.url, width, height, device_scale_factor=scale) as page:

        async def shoot(person, name):
            await page.locator(".tabs button", has_text=person.phone.name).click()
            await page.wait_for_timeout(400)
            phone = page.locator(f'.phone[data-name="{person.phone.name}"]')
            await phone.screenshot(path=folder / f"{name}.png")

        yield shoot
