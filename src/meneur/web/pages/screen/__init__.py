"""The screen pages."""

from fastapi import APIRouter

router = APIRouter()
